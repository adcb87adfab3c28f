add_library(playbench_hash_printer OBJECT print_hashes.cpp variations.cpp)
playbench_settings(playbench_hash_printer)
target_link_libraries(playbench_hash_printer PUBLIC playbench_capi playbench_resources)

function(playbench_hash_printer target)
    add_executable(${target} ${ARGN})
    playbench_settings(${target})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${target} PRIVATE playbench_hash_printer)
endfunction()

function(playbench_compare_hashes name program reference)
    add_test(NAME determinism/${name}
             COMMAND ${CMAKE_COMMAND} "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" -DPROGRAM=$<TARGET_FILE:${program}>
                     -DREFERENCE=${reference} -DPINNED=${CMAKE_CURRENT_SOURCE_DIR}/hashes.txt
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/CompareHashes.cmake)
endfunction()

set(PLAYBENCH_REFERENCE ${PROJECT_SOURCE_DIR}/build/tests/bin/print_hashes CACHE FILEPATH
    "The print_hashes of a build that gives the pinned hashes, to find the step at which another leaves them")
playbench_hash_printer(print_hashes)
playbench_compare_hashes(pinned_hashes print_hashes ${PLAYBENCH_REFERENCE})

if(PLAYBENCH_WORKBENCH)
    playbench_hash_printer(print_wrong_hashes rounding_up.cpp)
    playbench_compare_hashes(a_mismatch_names_its_step print_wrong_hashes $<TARGET_FILE:print_hashes>)
    set_tests_properties(determinism/a_mismatch_names_its_step PROPERTIES
        PASS_REGULAR_EXPRESSION "differs at star [0-9]+.*differs at burst [0-9]+.*differs at tick [0-9]+")
endif()
