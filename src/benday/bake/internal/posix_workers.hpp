#pragma once

#include <functional>

namespace benday {

/// How many times `work_on_all_cores` runs its work: once only, if the task queue has no threads.
unsigned worker_count();

/// Runs `work` once on each core, at a priority that lets a game go first, and waits for them all.
/// If the task queue has no threads, the caller's thread does the work. `work` must not throw.
void work_on_all_cores(const std::function<void()>& work);

} // namespace benday
