add_module(oddjobs app PUBLIC oddjobs::book)
