add_module(oddjobs career PUBLIC oddjobs::module)
