# What the two programs' command lines share. It is no part of the installed kit.
add_module(programs command_line PUBLIC benday::scene PRIVATE CLI11::CLI11)
