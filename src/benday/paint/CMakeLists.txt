add_module(benday paint PUBLIC benday::physics)
