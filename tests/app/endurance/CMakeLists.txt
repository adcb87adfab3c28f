playbench_tests(endurance WINDOW)
