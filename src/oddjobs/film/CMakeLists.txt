add_module(oddjobs film PUBLIC benday::sound oddjobs::book programs::command_line)
