add_module(oddjobs wobble_league_rules PUBLIC oddjobs::wobble_league_pitch)
