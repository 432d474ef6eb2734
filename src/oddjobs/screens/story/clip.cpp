#include "oddjobs/screens/story/clip.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/screens/free_camera.hpp"
#include "oddjobs/screens/story/comic.hpp"

namespace oddjobs {
namespace {

constexpr int clip_lead_ticks = 62;
constexpr int clip_tail_ticks = 56;

} // namespace

Clip::Clip(const Footage& footage, Incident incident)
    : incident_(std::move(incident)), loading_(footage.load(incident_.tick - clip_lead_ticks)) {}

bool Clip::is_ready() {
    if (loading_.is_ready()) {
        replay_ = loading_.take();
        ticks_past_ = replay_->game().tick() - incident_.tick;
    }
    return replay_ != nullptr;
}

bool Clip::is_over() const {
    return replay_ && ticks_past_ >= clip_tail_ticks;
}

const Incident& Clip::incident() const {
    return incident_;
}

float Clip::pace() const {
    constexpr float slowest = 0.3f;
    const auto from_peak = static_cast<float>(std::abs(ticks_past_ - 6));
    return std::lerp(slowest, 1.0f, benday::ease_in_out((from_peak - 16) / 22));
}

void Clip::advance(double seconds) {
    constexpr double longest_step = 0.1;
    if (!is_ready()) {
        return;
    }
    const double before = std::floor(ticks_past_);
    ticks_past_ += std::min(seconds, longest_step) * benday::ticks_per_second * pace();
    for (auto due = static_cast<int>(std::floor(ticks_past_) - before); due > 0; --due) {
        replay_->advance();
    }
}

void Clip::draw(const benday::Frame& frame) const {
    constexpr float degrees_a_tick = 0.16f;
    if (!replay_) {
        return;
    }
    const auto ticks = static_cast<float>(ticks_past_);
    benday::Frame close = close_up_frame(frame, incident_);
    close.blend = replay_->is_over() ? 1 : ticks - std::floor(ticks);
    if (frame.shake) {
        close.lens = [drift =
                          FreeCamera{.turn = degrees_a_tick * ticks}](const benday::Camera& own) {
            return drift.moved(own);
        };
    }
    replay_->draw(close);
    if (ticks >= 0) {
        const benday::Canvas::Scope placed =
            frame.canvas.place({.at = frame.canvas.size() * benday::vec2{0.76f, 0.3f},
                                .tilt = 7,
                                .scale = frame.shake ? benday::overshoot(ticks / 5) : 1});
        draw_incident_word(frame, incident_, 64);
    }
}

void Clip::listen(benday::Soundscape& sounds) const {
    if (!replay_) {
        return;
    }
    benday::Soundscape heard;
    replay_->view().listen(heard);
    for (const benday::Sound& cue : heard.cues) {
        sounds.cues.emplace_back(cue).pitch *= std::sqrt(pace());
    }
}

benday::Frame close_up_frame(benday::Frame frame, const Incident& incident) {
    frame.hud = false;
    frame.area = frame.scene.whole();
    frame.close_up = incident.shown;
    return frame;
}

} // namespace oddjobs
