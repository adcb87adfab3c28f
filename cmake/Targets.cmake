# Gives a target the project's warnings and the floating-point settings that determinism needs.
function(playbench_settings target)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    if(MSVC)
        target_compile_options(${target} PUBLIC /fp:precise /utf-8 PRIVATE /W4)
    else()
        target_compile_options(${target}
            PUBLIC -ffp-contract=off -fno-math-errno
            PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${PLAYBENCH_STRICT})
endfunction()

function(playbench_sources variable)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# A static library `playbench_NAME` of every source under the current folder, linked to the remaining arguments.
function(playbench_library name)
    playbench_sources(sources)
    add_library(playbench_${name} STATIC ${sources})
    playbench_settings(playbench_${name})
    target_link_libraries(playbench_${name} PUBLIC ${ARGN})
endfunction()

# For a target with Qt classes. Parsing Qt's headers is most of its build time, so they are precompiled.
function(playbench_uses_qt target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    # clang-tidy reads the unity builds, and would object to moc's names for the parameters of signals.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp
                                PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_compile_definitions(${target} PRIVATE QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    target_precompile_headers(${target} PRIVATE ${ARGN} <core/base/lab.h>)
    # Time goes to Qt and the core, not to this glue, and -O1 builds it in half the time.
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
endfunction()
