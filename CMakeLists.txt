cmake_minimum_required(VERSION 3.25)
project(Playbench VERSION 0.1.0 LANGUAGES C CXX)

option(PLAYBENCH_WORKBENCH "Build the window and the command line, not only the runtime" ${PROJECT_IS_TOP_LEVEL})
option(PLAYBENCH_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(PLAYBENCH_BENCHMARKS "Build the benchmarks, which need the peer libraries" OFF)
option(PLAYBENCH_STRICT "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/Embed.cmake)

add_subdirectory(core)
add_subdirectory(resources)

if(PLAYBENCH_WORKBENCH)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Quick QuickWidgets Quick3D PrintSupport Test)
    find_package(QCustomPlotQt6 REQUIRED)
    add_subdirectory(resources/doctrine)
    add_subdirectory(core/formats)
    add_subdirectory(views)
    add_subdirectory(app)
endif()

if(PROJECT_IS_TOP_LEVEL AND TARGET playbench_shared)
    include(cmake/Install.cmake)
endif()

if(PLAYBENCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
