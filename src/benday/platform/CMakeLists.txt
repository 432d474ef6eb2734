add_module(benday platform PUBLIC benday::geometry benday::play PRIVATE SDL2::SDL2)
