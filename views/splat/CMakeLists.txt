playbench_library(views_splat playbench_views_common Qt6::OpenGL Qt6::Quick Qt6::Quick3D)
playbench_uses_qt(playbench_views_splat <QtWidgets>)

# The scene is loaded by its URL and declares no C++ type, so it needs no plugin.
file(GLOB components CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
# Qt Quick 3D has no #include, so the ink that games get is put before the arena's own shader.
set(fragments ${PROJECT_SOURCE_DIR}/resources/integrations/shaders/ink.glsl ${PROJECT_SOURCE_DIR}/qml/arena.frag)
set(joined ${CMAKE_CURRENT_BINARY_DIR}/arena.frag)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${fragments})
execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${fragments} OUTPUT_VARIABLE shader COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT ${joined} CONTENT "@shader@" @ONLY)
set(shaders ${PROJECT_SOURCE_DIR}/qml/arena.vert ${joined})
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
