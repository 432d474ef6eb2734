add_module(oddjobs bin_day_rules PUBLIC oddjobs::bin_day_level)
