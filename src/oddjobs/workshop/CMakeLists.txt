add_module(oddjobs workshop PUBLIC oddjobs::shell)
