add_module(oddjobs bag_drop_board PUBLIC benday::roads)
