add_module(benday geometry PUBLIC benday::core glm::glm PRIVATE PkgConfig::stb)
