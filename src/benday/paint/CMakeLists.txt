add_module(benday paint PUBLIC benday::assets benday::physics)
