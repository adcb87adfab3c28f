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

# Debian 12's C++ library is older than GCC 16's, so the .deb alone brings the compiler's own.
set(private_libraries ${CMAKE_INSTALL_LIBDIR}/playbench)
set_target_properties(playbench playbench-cli PROPERTIES INSTALL_RPATH /usr/${private_libraries})
foreach(library libstdc++.so.6 libgcc_s.so.1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
                    OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(stripped ${PROJECT_BINARY_DIR}/compiler-libraries/${library})
    install(CODE "file(MAKE_DIRECTORY [[${PROJECT_BINARY_DIR}/compiler-libraries]])
                  execute_process(COMMAND [[${CMAKE_STRIP}]] -o [[${stripped}]] [[${found}]] COMMAND_ERROR_IS_FATAL ANY)"
            COMPONENT compiler EXCLUDE_FROM_ALL)
    install(FILES ${stripped} DESTINATION ${private_libraries} COMPONENT compiler EXCLUDE_FROM_ALL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Playbench ALL / ${PROJECT_BINARY_DIR} Playbench compiler /)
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
