add_module(benday platform PUBLIC benday::geometry PRIVATE SDL2::SDL2)
