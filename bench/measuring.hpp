#pragma once

#include "benday/platform/folders.hpp"
#include "oddjobs/module/job_list.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <fstream>

/// The shipped data, whatever the user's profile holds.
inline oddjobs::Folders shipped_folders() {
    const std::filesystem::path data = benday::program_folder() / "../share/oddjobs";
    return {.data = data, .profile = data / "no-profile"};
}

inline std::unique_ptr<benday::Job> shipped_job(std::string_view name) {
    return open_job(name, shipped_folders());
}

template <typename Work>
double seconds_for(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Adds one iteration's value to a counter that reports the mean.
inline void add_to_mean(benchmark::State& state, const std::string& name, double value) {
    state.counters[name].flags = benchmark::Counter::kAvgIterations;
    state.counters[name].value += value;
}

/// `VmRSS:` is what the process holds now, and `VmHWM:` the most that it has held.
inline double megabytes_of(std::string_view field) {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != field) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
}
