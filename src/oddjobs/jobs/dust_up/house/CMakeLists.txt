add_module(oddjobs dust_up_house PUBLIC benday::geometry benday::play)
