add_module(benday sound PUBLIC benday::core benday::scene PRIVATE tomlplusplus::tomlplusplus)
