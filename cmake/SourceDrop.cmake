# Writes the runtime as sources that need nothing else, for an engine's own build system:
# cmake -DOUTPUT=FOLDER -DVERSION=X.Y.Z -DLIBRARIES=FOLDER -P SourceDrop.cmake
cmake_minimum_required(VERSION 4.4)
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
get_filename_component(OUTPUT ${OUTPUT} ABSOLUTE)
set(private ${OUTPUT}/private)
file(REMOVE_RECURSE ${OUTPUT})

set(includes "")
foreach(part base track splat cqb catalog capi)
    file(COPY ${root}/core/${part} DESTINATION ${private}/core FILES_MATCHING PATTERN *.h PATTERN *.inc PATTERN js EXCLUDE)
    file(GLOB_RECURSE sources RELATIVE ${root} ${root}/core/${part}/*.cpp)
    foreach(source IN LISTS sources)
        # Unreal and Unity compile every .cpp that they find.
        string(REGEX REPLACE "cpp$" "ipp" included ${source})
        configure_file(${root}/${source} ${private}/${included} COPYONLY)
        string(APPEND includes "#include \"${included}\"\n")
    endforeach()
endforeach()
foreach(library fmt glm nlohmann tl xxhash.h)
    file(COPY ${LIBRARIES}/${library} DESTINATION ${private} PATTERN *.cpp EXCLUDE PATTERN CMakeLists.txt EXCLUDE)
endforeach()

configure_file(${root}/core/capi/playbench.cpp.in ${OUTPUT}/playbench.cpp @ONLY)
file(COPY ${root}/core/capi/playbench.h ${root}/LICENSES/MIT.txt ${root}/LICENSES/Runtime-libraries.txt DESTINATION ${OUTPUT})
