# The include check must refuse each of these one-line trees.
function(playbench_refuses name file include message)
    set(tree ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(WRITE ${tree}/${file} "#include ${include}\n")
    add_test(NAME layering/${name} COMMAND ${CMAKE_COMMAND} -DROOT=${tree} -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
    set_tests_properties(layering/${name} PROPERTIES PASS_REGULAR_EXPRESSION "CMake Error.*${message}")
endfunction()

playbench_refuses(upward_include core/base/a.h "\"views/common/b.h\"" "core/base may not use views/common")
playbench_refuses(lab_in_a_lab core/track/a.h "\"core/splat/b.h\"" "core/track may not use core/splat")
playbench_refuses(qt_in_the_cli app/cli/a.cpp "<QString>" "app/cli may not use Qt")
playbench_refuses(files_in_the_runtime core/cqb/a.cpp "<fstream>" "the runtime may not use fstream")
