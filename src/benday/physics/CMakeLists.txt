add_module(benday physics PUBLIC benday::geometry)
