# The doctrine's text, the rules' code and their test scenarios, as they were when the program was built.
add_library(playbench_doctrine_files STATIC doctrine_files.h)
playbench_settings(playbench_doctrine_files)
file(GLOB files CONFIGURE_DEPENDS doctrine.md tests/*/*.cqb.json ${PROJECT_SOURCE_DIR}/core/cqb/rules/*_rules.cpp)
playbench_embed(playbench_doctrine_files FUNCTION playbench::doctrineFiles HEADER resources/doctrine/doctrine_files.h
                ROOT ${PROJECT_SOURCE_DIR} FILES ${files})
