add_module(benday core
    PUBLIC fmt::fmt
    PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus PkgConfig::utf8proc
        PkgConfig::xxhash LibraryFile::csv Threads::Threads)

# A game on the kit needs these as much as ours does.
target_compile_features(benday_core INTERFACE cxx_std_20)
target_compile_options(benday_core INTERFACE $<INSTALL_INTERFACE:-ffp-contract=off>)
