#include "oddjobs/shell/reel.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/error.hpp"

namespace oddjobs {
namespace {

using benday::to_ticks;

int tick_of(const Reel::Sign& sign, benday::Match match) {
    while (!match.is_over() && match.game().tick() < benday::endless_ticks) {
        if (sign(match.game(), match.step())) {
            break;
        }
    }
    return match.game().tick();
}

} // namespace

Reel::Reel(const benday::Job& job, Settings settings) : job_(job), settings_(std::move(settings)) {}

std::unique_ptr<Reel::Take> Reel::load(const benday::Job& job, const Settings& settings) {
    benday::Options options = settings.options;
    // Any round of a contest can be watched, and its proof would take longer than all the rest.
    if (job.facts().is_contest && !options.attempt) {
        options.attempt = 0;
    }
    auto take = std::make_unique<Take>(Take{benday::Match(job.make(options))});
    int first_tick = to_ticks(9);
    if (settings.sign) {
        const int tick =
            tick_of(settings.sign, benday::Match(job.make(take->match.game().options())));
        first_tick = tick - to_ticks(4);
        take->last_tick = tick + to_ticks(3);
    }
    while (take->match.game().tick() < first_tick && !take->match.is_over()) {
        take->match.step();
    }
    take->view = take->match.game().make_view();
    return take;
}

void Reel::advance() {
    if (!trouble_.empty()) {
        return;
    }
    const bool has_ended =
        !take_ || take_->match.is_over() || take_->match.game().tick() >= take_->last_tick;
    if (has_ended && !next_take_.valid()) {
        next_take_ = std::async(std::launch::async, load, std::cref(job_), settings_);
    }
    if (has_ended && next_take_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        try {
            take_ = next_take_.get();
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
