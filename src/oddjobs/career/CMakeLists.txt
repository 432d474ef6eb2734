add_module(oddjobs career
    PUBLIC oddjobs::bin_day_level oddjobs::profile oddjobs::sundae_drive_trade
    PRIVATE oddjobs::art)
