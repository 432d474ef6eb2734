add_module(oddjobs city_art PUBLIC oddjobs::art)
