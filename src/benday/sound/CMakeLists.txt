add_module(benday sound
    PUBLIC benday::core benday::scene
    PRIVATE PkgConfig::vorbis SDL2::SDL2 tomlplusplus::tomlplusplus)
