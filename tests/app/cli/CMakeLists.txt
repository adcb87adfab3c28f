find_program(PLAYBENCH_JSONSCHEMA jsonschema HINTS /usr/bin)
playbench_tests(cli playbench_formats)
add_dependencies(test_cli playbench-cli)
target_compile_definitions(test_cli PRIVATE PLAYBENCH_CLI="$<TARGET_FILE:playbench-cli>"
                                            PLAYBENCH_JSONSCHEMA="${PLAYBENCH_JSONSCHEMA}")
target_compile_definitions(test_cli PRIVATE PLAYBENCH_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
