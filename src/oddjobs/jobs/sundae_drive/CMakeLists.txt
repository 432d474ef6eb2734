add_subdirectory(city)
