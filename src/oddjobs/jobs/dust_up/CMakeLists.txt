add_module(oddjobs dust_up PUBLIC oddjobs::art)
