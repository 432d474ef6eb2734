add_subdirectory(house)
add_subdirectory(rules)
add_subdirectory(bot)
add_subdirectory(view)
add_module(oddjobs dust_up
    PUBLIC benday::play oddjobs::profile
    PRIVATE oddjobs::dust_up_bot oddjobs::dust_up_view)
