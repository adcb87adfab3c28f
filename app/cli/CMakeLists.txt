find_package(CLI11 REQUIRED)
playbench_sources(sources)
add_executable(playbench-cli ${sources})
playbench_settings(playbench-cli)
target_link_libraries(playbench-cli PRIVATE playbench_formats CLI11::CLI11)
target_compile_definitions(playbench-cli PRIVATE PLAYBENCH_VERSION="${PROJECT_VERSION}")

# The schemas that are installed.
set(schemas ${PROJECT_BINARY_DIR}/schemas)
file(MAKE_DIRECTORY ${schemas})
foreach(kind track splat cqb)
    add_custom_command(TARGET playbench-cli POST_BUILD
        COMMAND playbench-cli schema ${kind} > ${schemas}/${kind}.schema.json
        COMMAND playbench-cli schema ${kind} --export > ${schemas}/${kind}-export.schema.json)
endforeach()

add_custom_command(TARGET playbench-cli POST_BUILD COMMAND playbench-cli manual > ${PROJECT_BINARY_DIR}/playbench-cli.1)
