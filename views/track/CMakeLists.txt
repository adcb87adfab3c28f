find_package(Qt6 6.4 REQUIRED COMPONENTS Multimedia)
playbench_library(views_track playbench_views_common)
target_link_libraries(playbench_views_track PRIVATE Qt6::Multimedia)
playbench_uses_qt(playbench_views_track <QtWidgets>)
