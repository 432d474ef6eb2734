#pragma once

#include "benday/core/tasks.hpp"

/// The shared task queue has no threads for as long as the object lasts.
class WithoutThreads {
public:
    WithoutThreads() {
        benday::task_queue().set_most_threads(0);
    }

    ~WithoutThreads() {
        benday::task_queue().set_most_threads(threads_before_);
    }

    WithoutThreads(const WithoutThreads&) = delete;
    WithoutThreads& operator=(const WithoutThreads&) = delete;

private:
    int threads_before_ = benday::task_queue().most_threads();
};
