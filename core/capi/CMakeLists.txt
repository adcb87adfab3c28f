playbench_library(capi playbench_catalog)
target_compile_definitions(playbench_capi PRIVATE PLAYBENCH_EXPORTS PLAYBENCH_VERSION="${PROJECT_VERSION}")

# Games link one library that holds the whole runtime.
set(parts base track splat cqb catalog capi)
list(TRANSFORM parts PREPEND playbench_)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)

if(WASI)
    add_subdirectory(js)
    return()
endif()

# A copy by itself, so that a game's include path gains nothing else.
configure_file(playbench.h include/playbench.h COPYONLY)
foreach(type static shared)
    string(TOUPPER ${type} keyword)
    add_library(playbench_${type} ${keyword} ${objects})
    add_library(Playbench::${type} ALIAS playbench_${type})
    target_include_directories(playbench_${type} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>)
    set_target_properties(playbench_${type} PROPERTIES
        EXPORT_NAME ${type}
        OUTPUT_NAME playbench
        LINKER_LANGUAGE CXX
        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endforeach()
set_target_properties(playbench_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

if(MSVC)
    # The DLL's import library is playbench.lib.
    set_target_properties(playbench_static PROPERTIES OUTPUT_NAME playbench_static)
else()
    # A program written in C is linked without the C++ library.
    set(cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
    list(FILTER cxx_libraries INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
    target_link_libraries(playbench_static INTERFACE ${cxx_libraries})
endif()
if(MINGW)
    set_target_properties(playbench_shared PROPERTIES PREFIX "")
    target_link_options(playbench_shared PRIVATE -static -s)
elseif(UNIX AND NOT APPLE)
    target_link_options(playbench_shared PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    if(PROJECT_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # Games ship this file to players, whose C++ library may be older than the compiler's.
        target_link_options(playbench_shared PRIVATE -static-libstdc++ -static-libgcc)
    endif()
endif()
