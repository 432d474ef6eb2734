find_package(benchmark REQUIRED)
add_executable(bin_day_bench bin_day_bench.cpp)
target_link_libraries(bin_day_bench PRIVATE benday::platform oddjobs::bin_day benchmark::benchmark_main)
