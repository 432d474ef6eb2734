add_module(oddjobs film
    PUBLIC benday::sound oddjobs::art oddjobs::bin_day_scenery oddjobs::shell)
