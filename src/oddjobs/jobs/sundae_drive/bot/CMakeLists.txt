add_module(oddjobs sundae_drive_bot PUBLIC oddjobs::sundae_drive_rules)
