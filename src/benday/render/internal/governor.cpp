#include "benday/render/internal/governor.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace benday {
namespace {

/// The mean without the slowest few, so that a hitch does not pass for a slow machine.
double usual_time(std::vector<double> times) {
    std::ranges::sort(times);
    times.resize(times.size() - std::max<std::size_t>(times.size() / 8, 2));
    return std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
}

} // namespace

Governor::Governor(Ladder ladder, const Settings& settings)
    : ladder_(std::move(ladder)), settings_(settings), backoffs_(ladder_.size()) {
    BENDAY_ASSERT(!ladder_.empty());
}

const Detail& Governor::detail() const {
    return ladder_[step_];
}

const Ladder& Governor::ladder() const {
    return ladder_;
}

void Governor::note_frame(double seconds) {
    constexpr double window_seconds = 1;
    constexpr std::size_t fewest_frames = 6;
    constexpr double tolerance = 1.06;
    constexpr double recovered = 0.85;
    now_ += seconds;
    window_.push_back(seconds);
    if (window_.size() < fewest_frames ||
        std::reduce(window_.begin(), window_.end()) < window_seconds) {
        return;
    }
    const double frame_seconds = usual_time(std::exchange(window_, {}));
    if (frame_seconds < recovered * floor_seconds_) {
        floor_seconds_ = 0;
    }
    if (frame_seconds > tolerance * goal()) {
        go_coarser(frame_seconds);
    } else {
        descent_.reset();
        try_finer(frame_seconds);
    }
}

bool Governor::fall_back() {
    if (step_ + 1 == ladder_.size()) {
        return false;
    }
    const auto gone = static_cast<std::ptrdiff_t>(step_) + 1;
    ladder_.erase(ladder_.begin(), ladder_.begin() + gone);
    backoffs_.erase(backoffs_.begin(), backoffs_.begin() + gone);
    descent_.reset();
    move_to(0);
    return true;
}

void Governor::go_coarser(double frame_seconds) {
    constexpr double first_wait = 15;
    constexpr double longest_wait = 1000;
    constexpr double no_gain = 0.9;
    if (step_ + 1 == ladder_.size()) {
        // The display or the processor sets the pace, so the picture may as well be fine.
        if (descent_ && frame_seconds > no_gain * descent_->frame_seconds) {
            floor_seconds_ = std::max(frame_seconds, descent_->frame_seconds);
            move_to(descent_->step);
        }
        descent_.reset();
        return;
    }
    Backoff& backoff = backoffs_[step_];
    backoff.seconds = std::clamp(4 * backoff.seconds, first_wait, longest_wait);
    backoff.until = now_ + backoff.seconds;
    descent_ = descent_.value_or(Descent{step_, frame_seconds});

    // A frame that just misses the display's beat takes twice the goal, and needs only one step.
    std::size_t step = step_ + 1;
    while (step + 1 < ladder_.size() && expected_at(step, frame_seconds) > 2 * goal()) {
        ++step;
    }
    move_to(step);
}

void Governor::try_finer(double frame_seconds) {
    constexpr double calm_seconds = 4;
    constexpr double headroom = 0.9;
    if (step_ == 0 || now_ < moved_at_ + calm_seconds || now_ < backoffs_[step_ - 1].until) {
        return;
    }
    if (settings_.tries_blindly || expected_at(step_ - 1, frame_seconds) < headroom * goal()) {
        move_to(step_ - 1);
    }
}

void Governor::move_to(std::size_t step) {
    step_ = step;
    moved_at_ = now_;
    window_.clear();
}

double Governor::goal() const {
    return std::max(settings_.goal_seconds, floor_seconds_);
}

double Governor::expected_at(std::size_t step, double frame_seconds) const {
    return frame_seconds * ladder_[step].cost() / detail().cost();
}

} // namespace benday
