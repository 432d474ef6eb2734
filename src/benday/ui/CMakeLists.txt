add_module(benday ui
    PUBLIC benday::play benday::scene
    PRIVATE PkgConfig::icu PkgConfig::pangocairo PkgConfig::rsvg)
