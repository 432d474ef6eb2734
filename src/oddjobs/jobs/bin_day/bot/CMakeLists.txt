add_module(oddjobs bin_day_bot PUBLIC oddjobs::bin_day_rules)
