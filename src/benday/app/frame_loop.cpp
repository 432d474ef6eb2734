#include "benday/app/frame_loop.hpp"

#include "benday/core/tasks.hpp"

#include <thread>
#include <utility>

namespace benday {

bool FrameLoop::frame(double seconds) {
    update(seconds);
    if (is_over()) {
        return false;
    }
    draw();
    present();
    return true;
}

void FrameLoop::run(const std::function<bool()>& may_go_on) {
    using Clock = std::chrono::steady_clock;
    Clock::time_point last = Clock::now();
    while (!may_go_on || may_go_on()) {
        const Clock::time_point now = Clock::now();
        const std::chrono::duration<double> passed = now - std::exchange(last, now);
        if (!frame(passed.count())) {
            return;
        }
        std::this_thread::sleep_until(now + shortest_frame());
    }
}

void FrameLoop::update(double seconds) {
    constexpr std::chrono::milliseconds slice(6);
    const Signals signals = poll(seconds);
    screens_.update(signals, seconds);
    after_update(signals, seconds);
    task_queue().run_slice(slice);
}

void FrameLoop::draw() {
    const Frame begun = begin_frame();
    screens_.draw(begun);
    end_frame(begun);
}

bool FrameLoop::is_over() const {
    return screens_.top() == nullptr;
}

ScreenStack& FrameLoop::screens() {
    return screens_;
}

const ScreenStack& FrameLoop::screens() const {
    return screens_;
}

std::chrono::milliseconds FrameLoop::shortest_frame() const {
    return std::chrono::milliseconds(4);
}

} // namespace benday
