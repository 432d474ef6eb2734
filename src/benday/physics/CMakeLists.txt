add_module(benday physics PUBLIC benday::geometry PRIVATE box2d::box2d PkgConfig::bullet)
