playbench_sources(sources)
add_executable(playbench-bench ${sources} ../core/track_formats/synthetic_song.cpp)
playbench_settings(playbench-bench)
set_target_properties(playbench-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_compile_definitions(playbench-bench PRIVATE PLAYBENCH_BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
                                                   PLAYBENCH_CLI="$<TARGET_FILE:playbench-cli>")
add_dependencies(playbench-bench playbench-cli)

find_package(PkgConfig REQUIRED)
pkg_check_modules(Peers REQUIRED IMPORTED_TARGET aubio cairo libtcod)
find_path(PLAYBENCH_OPENCV_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
target_include_directories(playbench-bench SYSTEM PRIVATE ${PLAYBENCH_OPENCV_HEADERS})
target_link_libraries(playbench-bench PRIVATE playbench_test_registry playbench_gui playbench_capi PkgConfig::Peers opencv_imgproc opencv_core)
