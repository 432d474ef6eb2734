add_module(oddjobs film PUBLIC benday::sound oddjobs::shell programs::command_line)
