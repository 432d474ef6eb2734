add_module(oddjobs book
    PUBLIC oddjobs::shell
    PRIVATE oddjobs::art oddjobs::sundae_drive_view Threads::Threads)
