add_module(oddjobs sundae_drive_trade PUBLIC benday::physics benday::play oddjobs::sundae_drive_city)
