find_package(muparser REQUIRED)
playbench_library(views_common playbench_formats Qt6::Widgets Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_link_libraries(playbench_views_common PRIVATE muparser::muparser)
playbench_uses_qt(playbench_views_common <QtWidgets>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(playbench_views_common icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})

find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
qt_add_translation(catalogues ${translations} OPTIONS -silent)
list(APPEND catalogues
    ${PROJECT_SOURCE_DIR}/resources/translations/core_ko.ts
    ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_ko.qm)
foreach(catalogue IN LISTS catalogues)
    get_filename_component(name ${catalogue} NAME)
    set_source_files_properties(${catalogue} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_resources(playbench_views_common translations PREFIX /translations FILES ${catalogues})
