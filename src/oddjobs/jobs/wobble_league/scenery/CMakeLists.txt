add_module(oddjobs wobble_league_scenery PUBLIC benday::bake oddjobs::art oddjobs::wobble_league_grounds)
