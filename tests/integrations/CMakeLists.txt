# The first example of the embedding page, as it stands there.
set(page ${PROJECT_SOURCE_DIR}/docs/embedding.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX MATCH "```c\n([^`]*)```\n+It prints `([^`]*)`" found "${text}")
file(CONFIGURE OUTPUT first_example.c CONTENT "@CMAKE_MATCH_1@" @ONLY)
add_executable(first_example ${CMAKE_CURRENT_BINARY_DIR}/first_example.c)
playbench_settings(first_example)
set_target_properties(first_example PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin UNITY_BUILD OFF)
target_link_libraries(first_example PRIVATE Playbench::shared)
add_test(NAME integrations/first_example COMMAND first_example)
set_tests_properties(integrations/first_example PROPERTIES PASS_REGULAR_EXPRESSION "^${CMAKE_MATCH_2}\n$")

add_test(NAME integrations/installed_c_program
         COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DGENERATOR=${CMAKE_GENERATOR}
                 -DCLI=$<TARGET_FILE:playbench-cli> -DEXAMPLES=${PROJECT_SOURCE_DIR}/resources/examples
                 -DWORK=${CMAKE_CURRENT_BINARY_DIR}/installed -P ${CMAKE_CURRENT_SOURCE_DIR}/PlayInstalled.cmake)
