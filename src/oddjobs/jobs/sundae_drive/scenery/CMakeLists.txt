add_module(oddjobs sundae_drive_scenery PUBLIC benday::scene oddjobs::sundae_drive_city
    PRIVATE oddjobs::city_art)
