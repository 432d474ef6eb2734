add_module(benday assets
    PUBLIC benday::geometry
    PRIVATE assimp::assimp meshoptimizer::meshoptimizer PkgConfig::draco PkgConfig::glib PkgConfig::stb
        PkgConfig::tinygltf PkgConfig::webp)
