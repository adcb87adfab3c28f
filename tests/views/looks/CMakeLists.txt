playbench_tests(looks WINDOW)
target_compile_definitions(test_looks PRIVATE PLAYBENCH_TRANSLATIONS="${PROJECT_SOURCE_DIR}/resources/translations")
set_property(TEST looks/scale_test APPEND PROPERTY ENVIRONMENT QT_SCALE_FACTOR=1.5)
