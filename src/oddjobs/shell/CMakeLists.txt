add_module(oddjobs shell
    PUBLIC benday::platform benday::render benday::ui oddjobs::career oddjobs::jobs
    PRIVATE oddjobs::art oddjobs::bin_day_view Threads::Threads)
add_subdirectory(book)
