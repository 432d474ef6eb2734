add_module(benday platform
    PUBLIC benday::geometry benday::play benday::scene
    PRIVATE benday::sound PkgConfig::glib SDL2::SDL2 Threads::Threads)
