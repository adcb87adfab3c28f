add_test(NAME wasm/package COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/package.test.mjs)
set_tests_properties(wasm/package PROPERTIES ENVIRONMENT PLAYBENCH_PACKAGE=${PROJECT_BINARY_DIR}/package)
