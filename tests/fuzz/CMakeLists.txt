add_library(fuzzed_readers STATIC readers.cpp)
target_link_libraries(fuzzed_readers
    PUBLIC test_support benday::play
    PRIVATE benday::platform benday::sound oddjobs::jobs)

# Every build compiles it, so that it keeps up. Only clang has libFuzzer to link it with.
add_library(fuzzer_entry OBJECT fuzzer.cpp)
target_link_libraries(fuzzer_entry PUBLIC fuzzed_readers)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzzer_entry with_jobs)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
