playbench_tests(formats playbench_formats playbench_parsers)
target_compile_definitions(test_formats PRIVATE PLAYBENCH_TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
