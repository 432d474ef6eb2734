add_module(oddjobs sundae_drive PUBLIC benday::physics benday::roads oddjobs::art)
