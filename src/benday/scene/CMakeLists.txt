add_module(benday scene PUBLIC benday::assets benday::geometry)
