#include "benday/bake/internal/posix_workers.hpp"

#include "benday/core/tasks.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <thread>
#include <vector>

namespace benday {

unsigned worker_count() {
    return task_queue().most_threads() == 0 ? 1 : std::max(std::thread::hardware_concurrency(), 1U);
}

void work_on_all_cores(const std::function<void()>& work) {
    if (task_queue().most_threads() == 0) {
        work();
        return;
    }
    constexpr int niceness = 5;
    std::vector<std::jthread> workers(worker_count());
    for (std::jthread& worker : workers) {
        worker = std::jthread([&] {
            setpriority(PRIO_PROCESS, gettid(), niceness);
            work();
        });
    }
}

} // namespace benday
