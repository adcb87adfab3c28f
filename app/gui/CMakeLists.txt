playbench_sources(sources)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(playbench_gui STATIC ${sources})
playbench_settings(playbench_gui)
playbench_uses_qt(playbench_gui <QtWidgets>)
target_link_libraries(playbench_gui PUBLIC
    playbench_views_track
    playbench_views_splat
    playbench_views_cqb
)

add_executable(playbench WIN32 main.cpp)
playbench_settings(playbench)
target_link_libraries(playbench PRIVATE playbench_gui)
target_compile_definitions(playbench PRIVATE PLAYBENCH_VERSION="${PROJECT_VERSION}")
