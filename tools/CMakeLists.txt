add_executable(write-shader-variants write_shader_variants.cpp)
target_link_libraries(write-shader-variants PRIVATE benday::render)
add_executable(print-hashes print_hashes.cpp)
target_link_libraries(print-hashes PRIVATE oddjobs::jobs)
