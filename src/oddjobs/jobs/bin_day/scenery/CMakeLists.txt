add_module(oddjobs bin_day_scenery PUBLIC oddjobs::art oddjobs::bin_day_town)
