add_module(benday ui
    PUBLIC benday::play benday::scene
    PRIVATE PkgConfig::pangocairo PkgConfig::rsvg)
