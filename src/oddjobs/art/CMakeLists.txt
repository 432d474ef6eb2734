add_module(oddjobs art PUBLIC benday::scene)
add_subdirectory(animals)
add_subdirectory(city)
