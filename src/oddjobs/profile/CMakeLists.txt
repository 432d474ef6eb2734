add_module(oddjobs profile PUBLIC benday::ui PRIVATE PkgConfig::glib PkgConfig::zstd)
