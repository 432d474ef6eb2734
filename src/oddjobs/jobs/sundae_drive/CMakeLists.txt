add_subdirectory(city)
add_subdirectory(trade)
add_subdirectory(rules)
add_subdirectory(bot)
add_subdirectory(scenery)
add_subdirectory(view)
add_module(oddjobs sundae_drive
    PUBLIC benday::play oddjobs::profile
    PRIVATE oddjobs::sundae_drive_bot oddjobs::sundae_drive_view)
