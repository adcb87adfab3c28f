# The npm package, in build/wasm/package.
set(package ${PROJECT_BINARY_DIR}/package)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../playbench.h)
file(STRINGS ../playbench.h functions REGEX "^PB_API ")
list(TRANSFORM functions REPLACE "^[^(]* (pb_[a-z_]+)\\(.*" "\\1")
list(APPEND functions malloc free)
list(TRANSFORM functions PREPEND LINKER:--export=)

add_executable(playbench_wasm ${objects})
target_link_options(playbench_wasm PRIVATE -mexec-model=reactor LINKER:--strip-all ${functions})
set_target_properties(playbench_wasm PROPERTIES
    OUTPUT_NAME playbench
    LINKER_LANGUAGE CXX
    RUNTIME_OUTPUT_DIRECTORY ${package})

find_program(PLAYBENCH_TSC tsc REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS src/*.ts)
add_custom_command(
    OUTPUT ${package}/index.js
    COMMAND ${PLAYBENCH_TSC} --project ${CMAKE_CURRENT_SOURCE_DIR} --outDir ${package}
    DEPENDS ${sources} tsconfig.json
    VERBATIM)
add_custom_target(playbench_package ALL DEPENDS playbench_wasm ${package}/index.js)

configure_file(package.json.in ${package}/package.json @ONLY)
configure_file(README.md ${package}/README.md COPYONLY)
configure_file(${PROJECT_SOURCE_DIR}/LICENSES/MIT.txt ${package}/LICENSE COPYONLY)
configure_file(${PROJECT_SOURCE_DIR}/LICENSES/Runtime-libraries.txt ${package}/THIRD-PARTY COPYONLY)
