find_package(benchmark REQUIRED)

function(add_bench name)
    add_executable(${name}_bench ${name}_bench.cpp)
    target_link_libraries(${name}_bench
        PRIVATE with_jobs benchmark::benchmark_main ${ARGN})
endfunction()

add_bench(bag_drop)
add_bench(bin_day)
add_bench(difficulty)
add_bench(dust_up)
add_bench(grounds benday::render)
add_bench(growth benday::render)
add_bench(models benday::bake benday::render)
target_compile_definitions(models_bench PRIVATE EXAMPLE_DATA="${PROJECT_SOURCE_DIR}/examples/data")
add_bench(sundae_drive benday::render)
add_bench(waiting)
add_bench(wobble_league)
