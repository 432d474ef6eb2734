add_module(oddjobs wobble_league_club PUBLIC benday::play)
