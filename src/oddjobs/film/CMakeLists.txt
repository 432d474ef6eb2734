add_module(oddjobs film PUBLIC benday::sound oddjobs::shell)
