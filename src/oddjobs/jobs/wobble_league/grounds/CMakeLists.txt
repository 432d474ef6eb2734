add_module(oddjobs wobble_league_grounds PUBLIC oddjobs::wobble_league_rules)
