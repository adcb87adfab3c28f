find_package(Threads REQUIRED)
playbench_library(formats playbench_catalog playbench_resources playbench_doctrine_files Threads::Threads)

find_package(PkgConfig REQUIRED)
pkg_check_modules(Audio REQUIRED IMPORTED_TARGET GLOBAL sndfile kissfft-float)
target_link_libraries(playbench_formats PRIVATE PkgConfig::Audio)
