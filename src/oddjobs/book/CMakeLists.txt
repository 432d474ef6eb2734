add_module(oddjobs book PUBLIC oddjobs::screens)
