find_package(muparser REQUIRED)
playbench_library(views_common playbench_formats Qt6::Widgets Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_link_libraries(playbench_views_common PRIVATE muparser::muparser)
playbench_uses_qt(playbench_views_common <QtWidgets>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(playbench_views_common icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})
