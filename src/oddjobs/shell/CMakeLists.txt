add_module(oddjobs shell PUBLIC benday::platform benday::render oddjobs::career Threads::Threads)

add_subdirectory(book)
