playbench_library(resources playbench_base)
file(GLOB_RECURSE examples CONFIGURE_DEPENDS examples/*.json)
playbench_embed(playbench_resources FUNCTION playbench::exampleFiles HEADER resources/examples.h
                ROOT ${CMAKE_CURRENT_SOURCE_DIR}/examples FILES ${examples})
