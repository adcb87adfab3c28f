# The script behind playbench_embed.
list(SORT FILES)
list(LENGTH FILES count)
set(arrays "")
set(entries "")
set(index 0)
foreach(file IN LISTS FILES)
    file(RELATIVE_PATH path ${ROOT} ${file})
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    string(APPEND arrays "    static constexpr char file${index}[] = {${bytes}0};\n")
    string(APPEND entries "        {\"${path}\", {file${index}, sizeof file${index} - 1}},\n")
    math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"${HEADER}\"

#include <array>

std::span<const playbench::EmbeddedFile> ${FUNCTION}()
{
${arrays}    static constexpr std::array<playbench::EmbeddedFile, ${count}> files{{
${entries}    }};
    return files;
}
")
