playbench_tests(cqb_window WINDOW)
