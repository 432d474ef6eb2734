add_executable(print-hashes print_hashes.cpp)
target_link_libraries(print-hashes PRIVATE oddjobs::jobs)
