add_executable(write-shader-variants write_shader_variants.cpp)
target_link_libraries(write-shader-variants PRIVATE benday::render)
