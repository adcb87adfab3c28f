find_package(Threads REQUIRED)
playbench_library(formats playbench_catalog playbench_resources Threads::Threads)
