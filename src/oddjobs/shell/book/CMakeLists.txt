add_module(oddjobs book
    PUBLIC oddjobs::shell oddjobs::workshop
    PRIVATE oddjobs::art oddjobs::bag_drop oddjobs::dust_up_view oddjobs::sundae_drive_view
        oddjobs::wobble_league_view Threads::Threads)
