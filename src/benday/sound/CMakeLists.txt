add_module(benday sound
    PUBLIC benday::core benday::scene
    PRIVATE PkgConfig::stb SDL2::SDL2 tomlplusplus::tomlplusplus)
