add_module(benday platform PUBLIC benday::geometry benday::play PRIVATE PkgConfig::glib SDL2::SDL2)
