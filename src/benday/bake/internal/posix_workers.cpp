#include "benday/bake/internal/posix_workers.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <thread>
#include <vector>

namespace benday {

void work_on_all_cores(const std::function<void()>& work) {
    constexpr int niceness = 5;
    std::vector<std::jthread> workers(std::max(std::thread::hardware_concurrency(), 1U));
    for (std::jthread& worker : workers) {
        worker = std::jthread([&] {
            setpriority(PRIO_PROCESS, gettid(), niceness);
            work();
        });
    }
}

} // namespace benday
