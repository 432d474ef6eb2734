add_module(oddjobs bag_drop_bot PUBLIC oddjobs::bag_drop_rules)
