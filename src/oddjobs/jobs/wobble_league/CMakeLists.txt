add_module(oddjobs wobble_league PUBLIC benday::bake benday::paint oddjobs::art)
