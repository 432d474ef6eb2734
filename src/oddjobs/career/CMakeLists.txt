add_module(oddjobs career PUBLIC oddjobs::bin_day_level oddjobs::profile PRIVATE oddjobs::art)
