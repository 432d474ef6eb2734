add_module(oddjobs wobble_league_bot PUBLIC oddjobs::wobble_league_grounds)
