playbench_tests(capi playbench_capi)
