add_module(oddjobs sundae_drive_view
    PUBLIC benday::ui oddjobs::art oddjobs::sundae_drive_rules oddjobs::sundae_drive_scenery
    PRIVATE oddjobs::profile)
