find_package(benchmark REQUIRED)
add_executable(bin_day_bench bin_day_bench.cpp)
target_link_libraries(bin_day_bench PRIVATE benday::platform oddjobs::bin_day benchmark::benchmark_main)
add_executable(sundae_drive_bench sundae_drive_bench.cpp)
target_link_libraries(sundae_drive_bench PRIVATE benday::platform benday::render benday::ui
    oddjobs::sundae_drive benchmark::benchmark_main)
add_executable(bag_drop_bench bag_drop_bench.cpp)
target_link_libraries(bag_drop_bench PRIVATE oddjobs::bag_drop_solver benchmark::benchmark_main)
add_executable(dust_up_bench dust_up_bench.cpp)
target_link_libraries(dust_up_bench PRIVATE benday::platform oddjobs::dust_up benchmark::benchmark_main)
add_executable(wobble_league_bench wobble_league_bench.cpp)
target_link_libraries(wobble_league_bench PRIVATE benday::platform oddjobs::wobble_league
    oddjobs::wobble_league_scenery benchmark::benchmark_main)
add_executable(grounds_bench grounds_bench.cpp)
target_link_libraries(grounds_bench PRIVATE benday::platform benday::render benday::ui
    oddjobs::wobble_league benchmark::benchmark_main)
