add_subdirectory(bag_drop)
add_subdirectory(bin_day)
add_subdirectory(dust_up)
add_subdirectory(sundae_drive)
add_subdirectory(wobble_league)

add_module(oddjobs jobs PUBLIC oddjobs::bag_drop oddjobs::bin_day oddjobs::dust_up
    oddjobs::sundae_drive oddjobs::wobble_league)
