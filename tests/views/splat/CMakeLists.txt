playbench_tests(splat_window WINDOW)
