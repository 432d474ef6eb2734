add_module(oddjobs film PUBLIC benday::sound oddjobs::screens programs::command_line)
