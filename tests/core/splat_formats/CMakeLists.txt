find_package(assimp REQUIRED)
playbench_tests(splat_formats playbench_formats Qt6::Gui assimp::assimp)
