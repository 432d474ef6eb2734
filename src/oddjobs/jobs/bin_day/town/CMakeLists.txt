add_module(oddjobs bin_day_town PUBLIC benday::roads)
