# The npm package, in build/wasm/package.
set(package ${PROJECT_BINARY_DIR}/package)

# The module is compiled for size, except for what runs at every star, burst or tick.
set(hot_base "exact_math|hash")
set(hot_track "chart|layout|star|star_grid|tempo_map")
set(hot_splat "burst|landing|painter|shading|paint/[a-z_]+")
set(hot_cqb "simulation|world[a-z_]*|monitors|doctrine|awareness|footwork|space/[a-z_]+")
foreach(part base track splat cqb)
    get_target_property(hot playbench_${part} SOURCES)
    list(FILTER hot INCLUDE REGEX "/(${hot_${part}})\\.cpp$")
    set_source_files_properties(${hot} TARGET_DIRECTORY playbench_${part} PROPERTIES COMPILE_OPTIONS "-O2;-fno-unroll-loops")
endforeach()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../playbench.h)
file(STRINGS ../playbench.h functions REGEX "^PB_API ")
list(TRANSFORM functions REPLACE "^[^(]* (pb_[a-z_]+)\\(.*" "\\1")
list(APPEND functions malloc free)
list(TRANSFORM functions PREPEND LINKER:--export=)

# Clang runs Binaryen's wasm-opt on the result when it finds it.
find_program(PLAYBENCH_WASM_OPT wasm-opt REQUIRED)
add_executable(playbench_wasm ${objects})
target_link_options(playbench_wasm PRIVATE -mexec-model=reactor LINKER:--strip-all ${functions})
set_target_properties(playbench_wasm PROPERTIES
    OUTPUT_NAME playbench
    LINKER_LANGUAGE CXX
    RUNTIME_OUTPUT_DIRECTORY ${package})

find_program(PLAYBENCH_TSC tsc HINTS ${PROJECT_SOURCE_DIR}/node_modules/.bin REQUIRED)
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
