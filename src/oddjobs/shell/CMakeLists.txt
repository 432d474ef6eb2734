add_module(oddjobs shell
    PUBLIC benday::platform benday::render benday::ui oddjobs::jobs oddjobs::profile
    PRIVATE oddjobs::art Threads::Threads)
