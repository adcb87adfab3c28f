add_subdirectory(common)
add_subdirectory(track)
add_subdirectory(splat)
add_subdirectory(cqb)
