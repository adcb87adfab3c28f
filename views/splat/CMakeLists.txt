playbench_library(views_splat playbench_views_common Qt6::QuickWidgets Qt6::Quick3D)
playbench_uses_qt(playbench_views_splat <QtWidgets>)

# The scene is loaded by its URL and declares no C++ type, so it needs no plugin.
file(GLOB components CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.vert ${PROJECT_SOURCE_DIR}/qml/*.frag)
foreach(source IN LISTS components shaders)
    get_filename_component(name ${source} NAME)
    set_source_files_properties(${source} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_qml_module(playbench_views_splat
    URI Playbench.Splat
    VERSION 1.0
    RESOURCE_PREFIX /
    OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/Playbench/Splat
    NO_PLUGIN NO_GENERATE_QMLTYPES NO_CACHEGEN
    QML_FILES ${components}
    RESOURCES ${shaders})
