add_module(oddjobs bag_drop_solver PUBLIC oddjobs::bag_drop_board)
