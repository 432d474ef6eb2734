add_module(oddjobs bag_drop_rules PUBLIC benday::physics benday::play oddjobs::bag_drop_solver)
