add_subdirectory(club)
add_subdirectory(pitch)
add_subdirectory(rules)
add_subdirectory(grounds)
add_subdirectory(bot)
add_subdirectory(scenery)
add_subdirectory(view)
add_module(oddjobs wobble_league
    PUBLIC benday::play oddjobs::profile
    PRIVATE oddjobs::wobble_league_bot oddjobs::wobble_league_view)
