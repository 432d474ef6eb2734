add_module(oddjobs screens PUBLIC benday::app oddjobs::career PRIVATE GIF::GIF)
