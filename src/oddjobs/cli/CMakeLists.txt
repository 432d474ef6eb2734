add_module(oddjobs cli PUBLIC oddjobs::app oddjobs::film PRIVATE CLI11::CLI11)
