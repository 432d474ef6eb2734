add_module(benday play PUBLIC benday::core)
