# Installs what a game needs, then the workbench, and packs both as a .deb.
set(data ${CMAKE_INSTALL_DATADIR})
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Playbench)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(PlaybenchConfigVersion.cmake COMPATIBILITY SameMajorVersion)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)
install(TARGETS playbench_static playbench_shared EXPORT Playbench INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Playbench NAMESPACE Playbench:: FILE PlaybenchConfig.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/PlaybenchConfigVersion.cmake DESTINATION ${package_folder})
install(FILES core/capi/playbench.h TYPE INCLUDE)
install(DIRECTORY resources/integrations DESTINATION ${data}/playbench PATTERN node_modules EXCLUDE)
install(DIRECTORY LICENSES DESTINATION ${data}/doc/playbench)
install(FILES LICENSE.md DESTINATION ${data}/doc/playbench)

if(NOT PLAYBENCH_WORKBENCH)
    return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME workbench)
install(TARGETS playbench playbench-cli)
install(DIRECTORY ${PROJECT_BINARY_DIR}/schemas resources/examples DESTINATION ${data}/playbench)
install(FILES resources/desktop/playbench.1 ${PROJECT_BINARY_DIR}/playbench-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY docs DESTINATION ${data}/doc/playbench)
install(FILES README.md CHANGELOG.md DESTINATION ${data}/doc/playbench)
install(FILES resources/desktop/playbench.desktop DESTINATION ${data}/applications)
install(FILES resources/desktop/playbench.xml DESTINATION ${data}/mime/packages)
install(FILES resources/icons/playbench.svg DESTINATION ${data}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME playbench)
set(CPACK_PACKAGE_CONTACT "The Playbench maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Workbench for rhythm tracks, ink splats and CQB doctrine")
set(CPACK_PACKAGE_DESCRIPTION "Game developers design, debug and export three mechanics in a window or on the
command line, and embed the same runtime through its C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads as it runs, which no program names.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    qt6-qpa-plugins qml6-module-qtquick qml6-module-qtquick-window qml6-module-qtqml-workerscript
    qml6-module-quick3d libgl1-mesa-dri fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-nanum)
include(CPack)
