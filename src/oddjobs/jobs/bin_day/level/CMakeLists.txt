add_module(oddjobs bin_day_level PUBLIC benday::play oddjobs::bin_day_town)
