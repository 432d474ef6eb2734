add_module(oddjobs sundae_drive_city PUBLIC benday::roads)
