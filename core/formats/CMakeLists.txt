find_package(Threads REQUIRED)
playbench_library(formats playbench_catalog playbench_resources playbench_doctrine_files Threads::Threads)

find_package(PkgConfig REQUIRED)
pkg_check_modules(Audio REQUIRED IMPORTED_TARGET GLOBAL sndfile kissfft-float)
target_link_libraries(playbench_formats PRIVATE PkgConfig::Audio)

find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
target_link_libraries(playbench_formats PRIVATE pugixml::pugixml ZLIB::ZLIB zstd::libzstd_shared)
