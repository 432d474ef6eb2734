#include "oddjobs/screens/reel.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/error.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::to_ticks;

} // namespace

Reel::Reel(const benday::Job& job, Settings settings) : job_(job), settings_(std::move(settings)) {}

/// Makes a level and plays it up to where the reel starts, a few seconds of it at each step.
class Reel::Loader {
public:
    Loader(const benday::Job& job, Settings settings) : job_(job), settings_(std::move(settings)) {}

    std::optional<std::unique_ptr<Take>> step() {
        if (!take_) {
            make_level();
        } else if (scout_) {
            look_for_sign(*scout_);
        } else if (wind_on()) {
            take_->view = take_->match.game().make_view();
            return std::move(take_);
        }
        return std::nullopt;
    }

private:
    static constexpr int ticks_in_a_step = to_ticks(1);

    void make_level() {
        benday::Options options = settings_.options;
        // Any round of a contest can be watched, and its proof would take longer than all the rest.
        if (job_.facts().is_contest && !options.attempt) {
            options.attempt = 0;
        }
        take_ = std::make_unique<Take>(Take{benday::Match(job_.make(options))});
        if (settings_.sign) {
            scout_.emplace(job_.make(take_->match.game().options()));
        }
    }

    void look_for_sign(benday::Match& scout) {
        for (int played = 0; played < ticks_in_a_step; ++played) {
            if (scout.is_over() || scout.game().tick() >= benday::endless_ticks ||
                settings_.sign(scout.game(), scout.step())) {
                first_tick_ = scout.game().tick() - to_ticks(4);
                take_->last_tick = scout.game().tick() + to_ticks(3);
                scout_.reset();
                return;
            }
        }
    }

    /// Returns whether the take has come to its start.
    bool wind_on() {
        benday::Match& match = take_->match;
        const int until = std::min(match.game().tick() + ticks_in_a_step, first_tick_);
        while (match.game().tick() < until && !match.is_over()) {
            match.step();
        }
        return match.game().tick() >= first_tick_ || match.is_over();
    }

    const benday::Job& job_;
    Settings settings_;
    std::unique_ptr<Take> take_;
    std::optional<benday::Match> scout_; ///< A second playing, which runs ahead to find the sign.
    int first_tick_ = to_ticks(9);
};

void Reel::advance() {
    if (!trouble_.empty()) {
        return;
    }
    const bool has_ended =
        !take_ || take_->match.is_over() || take_->match.game().tick() >= take_->last_tick;
    if (has_ended && !next_take_.is_pending()) {
        next_take_ = benday::task_queue().run_in_steps(
            [loader = std::make_shared<Loader>(job_, settings_)] { return loader->step(); });
    }
    if (has_ended && next_take_.is_ready()) {
        try {
            take_ = next_take_.take();
        } catch (const benday::Error& problem) {
            trouble_ = problem.what();
        }
    }
    if (take_) {
        take_->match.step();
        take_->view->advance();
    }
}

void Reel::rest() {
    take_.reset();
    next_take_ = {};
}

void Reel::draw(const benday::Frame& frame) {
    // A panel is small, so it shows less of the street than the game does.
    constexpr float narrowing = 0.8f;
    if (take_) {
        const std::size_t before = frame.scene.viewports.size();
        take_->view->draw(frame);
        for (benday::Viewport& viewport : std::span(frame.scene.viewports).subspan(before)) {
            viewport.camera.field_of_view *= narrowing;
        }
    }
}

const std::string& Reel::trouble() const {
    return trouble_;
}

bool Reel::is_ready() const {
    return take_ != nullptr;
}

} // namespace oddjobs
