add_module(benday assets
    PUBLIC benday::geometry
    PRIVATE assimp::assimp meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json PkgConfig::draco
        PkgConfig::glib PkgConfig::stb PkgConfig::webp)

# tinygltf is compiled beside the batch, and is slow to optimise.
set_source_files_properties(internal/tinygltf.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O1)
