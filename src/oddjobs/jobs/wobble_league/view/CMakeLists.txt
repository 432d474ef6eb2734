add_module(oddjobs wobble_league_view
    PUBLIC benday::ui oddjobs::animal_art oddjobs::wobble_league_rules oddjobs::wobble_league_scenery
    PRIVATE oddjobs::profile)
