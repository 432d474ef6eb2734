add_subdirectory(town)
add_subdirectory(level)
add_subdirectory(rules)
add_subdirectory(bot)
add_subdirectory(scenery)
add_subdirectory(view)
add_module(oddjobs bin_day
    PUBLIC benday::play oddjobs::profile
    PRIVATE oddjobs::bin_day_bot oddjobs::bin_day_view)
