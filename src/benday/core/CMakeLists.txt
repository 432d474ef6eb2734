add_module(benday core
    PUBLIC fmt::fmt
    PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus PkgConfig::glib PkgConfig::xxhash
        ${CSV_LIBRARY})
