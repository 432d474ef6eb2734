add_module(oddjobs module PUBLIC oddjobs::art)
