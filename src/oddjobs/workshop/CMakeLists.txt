add_module(oddjobs workshop
    PUBLIC oddjobs::bag_drop_view oddjobs::bin_day_view oddjobs::shell
    PRIVATE oddjobs::art Threads::Threads)
