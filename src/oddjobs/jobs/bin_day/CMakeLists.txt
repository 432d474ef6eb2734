add_subdirectory(town)
