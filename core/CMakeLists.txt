# Games compile the runtime with their engine's compiler and settings, and Unreal's are C++20.
set(CMAKE_CXX_STANDARD 20)

# The runtime uses its libraries as headers alone, so a game links nothing more and a cross build needs only headers.
add_library(playbench_libraries INTERFACE)
foreach(header fmt/core.h glm/glm.hpp nlohmann/json.hpp tl/expected.hpp xxhash.h)
    string(MAKE_C_IDENTIFIER "PLAYBENCH_FOLDER_OF_${header}" folder)
    find_path(${folder} ${header} REQUIRED)
    target_include_directories(playbench_libraries SYSTEM INTERFACE ${${folder}})
endforeach()
target_compile_definitions(playbench_libraries INTERFACE FMT_HEADER_ONLY)

# A game sees the C API alone.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

add_subdirectory(base)
add_subdirectory(track)
add_subdirectory(splat)
add_subdirectory(cqb)
add_subdirectory(catalog)
add_subdirectory(capi)
