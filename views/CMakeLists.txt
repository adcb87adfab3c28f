add_subdirectory(common)
add_subdirectory(track)
add_subdirectory(cqb)
