playbench_library(cqb playbench_base)
