add_module(oddjobs sundae_drive_rules PUBLIC oddjobs::sundae_drive_trade)
