add_module(benday render PUBLIC benday::scene PRIVATE PkgConfig::epoxy PkgConfig::stb)
embed_texts(benday_render built_in_shaders shaders)
