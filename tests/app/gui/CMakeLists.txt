playbench_tests(window WINDOW)
add_dependencies(test_window playbench)
target_compile_definitions(test_window PRIVATE PLAYBENCH_PROGRAM="$<TARGET_FILE:playbench>")
