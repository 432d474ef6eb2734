#include "oddjobs/jobs/bag_drop/rules/puzzle/transport.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::bag_drop {
namespace {

constexpr int half_step = ticks_per_step / 2;

/// The hall's clock when bags next stand in the middle of their tiles.
int next_whole_step(int clock) {
    return (clock + half_step) / ticks_per_step * ticks_per_step + half_step;
}

} // namespace

Transport::Transport(const Track& track) : track_(&track), run_(track, {}) {}

void Transport::start(const Gates& gates) {
    gates_ = gates;
    run_ = Run(*track_, gates);
    has_run_ = true;
    has_failed_ = false;
    furthest_ = 0;
    pauses_at_.reset();
    sought_.reset();
}

void Transport::stop() {
    has_run_ = false;
}

bool Transport::play(Events& events) {
    if (!has_run_) {
        return false;
    }
    if (const std::optional<int> clock = std::exchange(sought_, std::nullopt)) {
        arrive(*clock);
    }
    run_.remember_poses();
    if (run_.failure()) {
        // A failure plays out at the usual speed, so that it can be seen.
        run_.step(events);
    }
    for (int tick = 0; tick < speed_ && is_running() && pauses_at_ != run_.hall().clock(); ++tick) {
        run_.step(events);
    }
    if (is_running()) {
        furthest_ = std::max(furthest_, run_.hall().clock());
    }
    return run_.failure() && !std::exchange(has_failed_, true);
}

void Transport::pause() {
    pauses_at_ = run_.hall().clock();
}

void Transport::resume() {
    pauses_at_.reset();
}

void Transport::cycle_speed() {
    constexpr int highest_speed = 4;
    speed_ = speed_ == highest_speed ? 1 : 2 * speed_;
}

void Transport::step_forward() {
    pauses_at_ = next_whole_step(std::max(run_.hall().clock(), pauses_at_.value_or(0)));
}

void Transport::seek(int clock) {
    sought_ = std::clamp(clock, 0, furthest_);
}

void Transport::wind(int steps) {
    const int now = std::min(sought_.value_or(run_.hall().clock()), furthest_);
    if (steps > 0 && now == furthest_) {
        step_forward();
    } else {
        seek(next_whole_step(steps > 0 ? now : now - 1) +
             (steps > 0 ? steps - 1 : steps) * ticks_per_step);
    }
}

const Run* Transport::run() const {
    return has_run_ ? &run_ : nullptr;
}

bool Transport::is_running() const {
    return has_run_ && !run_.failure();
}

bool Transport::is_paused() const {
    return is_running() && pauses_at_;
}

bool Transport::is_stepped() const {
    return has_run_ && pauses_at_;
}

int Transport::speed() const {
    return speed_;
}

int Transport::furthest() const {
    return furthest_;
}

void Transport::arrive(int clock) {
    if (clock < run_.hall().clock()) {
        run_ = Run(*track_, gates_);
    }
    Events unheard;
    while (run_.hall().clock() < clock && !run_.has_come_to_rest()) {
        unheard.start_tick();
        run_.step(unheard);
    }
    pause();
}

} // namespace oddjobs::bag_drop
