add_module(benday assets PUBLIC benday::geometry PRIVATE assimp::assimp PkgConfig::glib PkgConfig::stb)
