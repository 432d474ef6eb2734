add_module(benday roads PUBLIC benday::geometry)
