add_module(oddjobs workshop
    PUBLIC oddjobs::bag_drop_view oddjobs::shell
    PRIVATE oddjobs::art Threads::Threads)
