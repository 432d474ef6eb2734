add_module(benday ui
    PUBLIC benday::play benday::scene
    PRIVATE PkgConfig::icu PkgConfig::pangocairo PkgConfig::pangoft2 PkgConfig::rsvg)
