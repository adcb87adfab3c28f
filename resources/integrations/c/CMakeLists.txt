cmake_minimum_required(VERSION 4.4)
project(PlayDocument LANGUAGES C)

find_package(Playbench 0.1 REQUIRED)

add_executable(play play.c)
target_link_libraries(play PRIVATE Playbench::static) # Or Playbench::shared.
