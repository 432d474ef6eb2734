add_module(oddjobs wobble_league_pitch PUBLIC benday::paint oddjobs::wobble_league_club)
