# Compiles files into a target: `std::span<const playbench::EmbeddedFile> FUNCTION()`, sorted by their paths from ROOT.
# Declare FUNCTION, with its namespace, in HEADER.
function(playbench_embed target)
    cmake_parse_arguments(PARSE_ARGV 1 EMBED "" "FUNCTION;HEADER;ROOT" "FILES")
    string(MAKE_C_IDENTIFIER ${EMBED_FUNCTION} name)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${EMBED_FUNCTION} -DHEADER=${EMBED_HEADER}
                -DROOT=${EMBED_ROOT} "-DFILES=${EMBED_FILES}" -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteEmbedded.cmake
        DEPENDS ${EMBED_FILES} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteEmbedded.cmake
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_AUTOGEN ON)
endfunction()
