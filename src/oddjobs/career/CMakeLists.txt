add_module(oddjobs career
    PUBLIC oddjobs::bag_drop_board oddjobs::bin_day_level oddjobs::profile oddjobs::sundae_drive_trade
        oddjobs::wobble_league_club
    PRIVATE oddjobs::art oddjobs::dust_up_house)
