add_module(oddjobs book PUBLIC oddjobs::shell PRIVATE oddjobs::art Threads::Threads)
