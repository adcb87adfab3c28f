playbench_tests(base playbench_base)
