add_module(benday app PUBLIC benday::platform benday::render benday::ui PRIVATE SDL2::SDL2)
