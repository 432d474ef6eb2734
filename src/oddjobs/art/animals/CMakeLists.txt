add_module(oddjobs animal_art PUBLIC oddjobs::art)
