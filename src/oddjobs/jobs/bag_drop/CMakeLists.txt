add_subdirectory(board)
add_subdirectory(solver)
add_subdirectory(rules)
add_subdirectory(bot)
add_subdirectory(view)
add_module(oddjobs bag_drop
    PUBLIC benday::play oddjobs::bag_drop_board oddjobs::profile
    PRIVATE oddjobs::bag_drop_bot oddjobs::bag_drop_view)
