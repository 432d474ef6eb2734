add_module(benday assets PUBLIC benday::geometry PRIVATE PkgConfig::stb)
