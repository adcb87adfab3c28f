add_executable(print_hashes print_hashes.cpp)
playbench_settings(print_hashes)
set_target_properties(print_hashes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(print_hashes PRIVATE playbench_catalog playbench_resources)

add_test(NAME determinism/pinned_hashes
         COMMAND ${CMAKE_COMMAND} "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" -DPROGRAM=$<TARGET_FILE:print_hashes>
                 -DPINNED=${CMAKE_CURRENT_SOURCE_DIR}/hashes.txt -P ${CMAKE_CURRENT_SOURCE_DIR}/CompareHashes.cmake)
