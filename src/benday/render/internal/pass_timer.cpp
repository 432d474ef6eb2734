#include "benday/render/internal/pass_timer.hpp"

#include "benday/render/device/device.hpp"

#include <algorithm>
#include <utility>

namespace benday {

void PassTimer::start() {
    Device::finish();
    times_.clear();
    last_ = std::chrono::steady_clock::now();
}

void PassTimer::end_pass(std::string_view name) {
    if (!last_) {
        return;
    }
    Device::finish();
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double, std::milli> passed = now - std::exchange(*last_, now);
    const auto found = std::ranges::find(times_, name, &PassTime::name);
    (found == times_.end() ? times_.emplace_back(PassTime{name}) : *found).milliseconds +=
        passed.count();
}

std::vector<PassTime> PassTimer::stop() {
    last_.reset();
    return std::exchange(times_, {});
}

} // namespace benday
