add_subdirectory(jobs/bin_day)
