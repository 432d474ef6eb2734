#pragma once

#include <functional>

namespace benday {

/// Runs `work` once on each core, at a priority that lets a game go first, and waits for them all.
/// It must not throw.
void work_on_all_cores(const std::function<void()>& work);

} // namespace benday
