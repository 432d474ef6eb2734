add_subdirectory(city)
add_subdirectory(scenery)
