#include "oddjobs/jobs/wobble_league/view/round_view.hpp"

#include "benday/core/clock.hpp"
#include "benday/scene/group_camera.hpp"
#include "benday/scene/rail.hpp"
#include "oddjobs/jobs/wobble_league/view/arena_view.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"
#include "oddjobs/jobs/wobble_league/view/crowd.hpp"
#include "oddjobs/jobs/wobble_league/view/effects.hpp"
#include "oddjobs/jobs/wobble_league/view/hud.hpp"
#include "oddjobs/jobs/wobble_league/view/overlays.hpp"
#include "oddjobs/jobs/wobble_league/view/podium.hpp"
#include "oddjobs/jobs/wobble_league/view/round_sounds.hpp"
#include "oddjobs/jobs/wobble_league/view/squid.hpp"
#include "oddjobs/jobs/wobble_league/view/team_sheet.hpp"
#include "oddjobs/jobs/wobble_league/view/wording.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::wobble_league {
namespace {

using benday::Frame;
using benday::Locale;
using benday::seconds_per_tick;

constexpr vec3 squids_eyes{0, 3.6f, -10};
constexpr int podium_delay = benday::to_ticks(1.5f);

benday::GroupCamera::Settings camera_settings(Sport sport) {
    return {.pitch = 38,
            .yaw = 0,
            .closest = sport == Sport::sumo ? 26.0f : 31.0f,
            .farthest = 64,
            .safe_share = {0.8f, 0.8f},
            .half_life = 0.22f};
}

class RoundView : public benday::View {
public:
    RoundView(const State& state, const std::filesystem::path& cache)
        : state_(state), arena_(state, cache), troupe_(state), crowd_(state), squid_(state),
          effects_(state), podium_(state), hud_(state), sounds_(state), events_(state.events),
          seen_tick_(state.tick) {
        follow_play();
    }

    void advance() override {
        constexpr int between_confetti = 24;
        constexpr int between_puffs = 14;
        const bool has_played = std::exchange(seen_tick_, state_.tick) != state_.tick;
        const std::span<const Event> events = events_.take(audience().confirmed_ticks);
        ++ticks_;
        ended_at_ = state_.is_over ? ended_at_ : ticks_;
        arena_.advance(events);
        troupe_.advance(events);
        crowd_.advance(events);
        effects_.advance(events);
        hud_.advance(events);
        sounds_.advance(events);
        squid_.advance();
        follow_play();
        const Plan& plan = state_.pitch->plan;
        if (plan.railway && has_played && ticks_ % between_puffs == 0) {
            const benday::Stance engine = state_.stance_of(Pitch::first_mover + plan.flaps.size());
            effects_.puff_smoke(engine.to_world({0, 1.7f, 0.55f}));
        }
        if (podium_seconds(0) >= 0 && state_.winner != nobody && ticks_ % between_confetti == 0) {
            effects_.throw_confetti(podium_.top());
        }
    }

    void draw(const Frame& frame) override {
        benday::Scene& scene = frame.scene;
        const benday::Rect area = frame.area.value_or(scene.whole());
        aspect_ = area.size.x / area.size.y;
        // A panel of the book is not worth a bake, though it shows one that has been made.
        if (!frame.area) {
            arena_.oven().start();
            scene.look.ink_width = 2;
        }
        viewport_ = {.camera = frame.camera(camera_for(frame)),
                     .area = area,
                     .background = arena_.distance()};
        scene.viewports.push_back(viewport_);
        scene.seconds = (static_cast<float>(ticks_) + frame.blend) * seconds_per_tick;
        scene.look.shadow_ceiling = 5;

        arena_.draw(scene, frame.blend);
        crowd_.draw(scene, scene.seconds);
        squid_.draw(scene, frame.blend);
        effects_.draw(frame);
        draw_overlays(frame, viewport_, state_.world);
        const bool is_on_podium = podium_seconds(frame.blend) >= 0;
        if (is_on_podium) {
            podium_.draw(scene, troupe_, podium_seconds(frame.blend));
        } else {
            troupe_.draw(frame);
        }
        if (frame.hud && !is_on_podium) {
            if (frame.labels) {
                effects_.draw_words(frame, viewport_);
            }
            hud_.draw(frame, viewport_, troupe_);
        }
        if (frame.hud && arena_.oven().is_baking()) {
            draw_baking(frame, arena_.oven().progress());
        }
    }

    std::vector<std::string_view> overlays() const override {
        return {overlay_names.begin(), overlay_names.end()};
    }

    void listen(benday::Soundscape& soundscape) override {
        sounds_.listen(soundscape, crowd_.excitement());
    }

    vec2 place_of(int seat) const override {
        return viewport_.camera.project(state_.centre_of(state_.animals.at(seat)), viewport_.area);
    }

    void foresee(benday::Scene& scene) const override {
        arena_.foresee(scene);
    }

    void finish_loading() override {
        arena_.oven().finish();
    }

    std::optional<Colour> colour_of(int seat) const override {
        return team_colour(state_.team_of(seat));
    }

    benday::Notice briefing(const Locale& locale) const override {
        return briefing_for(locale, state_, audience().people);
    }

    void draw_overview(const Frame& frame, const benday::Rect& room) const override {
        draw_team_sheet(frame, state_, room);
    }

    benday::Notice summary(const Locale& locale) const override {
        return summary_for(locale, state_, audience().people);
    }

    std::vector<benday::LabelPart> controls(const Locale& locale, const benday::ButtonNames& names,
                                            int seat) const override {
        return controls_for(locale, names, state_, seat);
    }

private:
    /// It holds each animal from its feet to its tag, the ball, and the goal that is in danger.
    void follow_play() {
        std::vector<vec3> members;
        for (const Animal& animal : state_.animals) {
            const vec2 place = on_ground(state_.centre_of(animal));
            members.push_back(raised(place));
            members.push_back(raised(place, 4));
        }
        panel_camera_.follow((members.front() + members.back()) / 2.0f, members, aspect_);
        if (state_.ball) {
            const vec2 ball = on_ground(state_.world.stance(state_.ball->body).at);
            members.push_back(raised(ball));
            if (state_.fixture.sport == Sport::soccer) {
                members.emplace_back(std::clamp(3 * ball.x, -half_pitch.x, half_pitch.x), 0, 0);
            }
        }
        if (!state_.tentacles.empty()) {
            members.push_back(squids_eyes);
        }
        camera_.follow({0, 1, -1.6f}, members, aspect_);
    }

    /// Negative until the podium rises.
    float podium_seconds(float blend) const {
        return (static_cast<float>(ticks_ - ended_at_ - podium_delay) + blend) * seconds_per_tick;
    }

    benday::Camera camera_for(const Frame& frame) const {
        const bool is_close_up = frame.area && state_.fixture.sport != Sport::soccer;
        const benday::Camera camera = (is_close_up ? panel_camera_ : camera_).camera(frame.blend);
        if (podium_seconds(frame.blend) > 0) {
            const benday::Camera close = Podium::camera(aspect_);
            const float progress =
                frame.shake ? benday::ease_in_out(podium_seconds(frame.blend)) : 1;
            return benday::Rail{camera, camera.eye, close.eye, close}.at(progress);
        }
        return frame.shake ? effects_.jolt().shake(camera) : camera;
    }

    const State& state_;
    ArenaView arena_;
    Troupe troupe_;
    Crowd crowd_;
    Squid squid_;
    Effects effects_;
    Podium podium_;
    Hud hud_;
    RoundSounds sounds_;
    benday::GroupCamera camera_{camera_settings(state_.fixture.sport)};
    benday::GroupCamera panel_camera_{
        camera_settings(Sport::sumo)}; ///< It follows the animals alone.
    benday::Viewport viewport_{.area = {.size = {1280, 720}}};
    float aspect_ = 16.0f / 9;
    benday::EventReader<Event> events_;
    int seen_tick_;
    int ticks_ = 0;
    int ended_at_ = 0; ///< It keeps up with the ticks until the round ends.
};

} // namespace

std::unique_ptr<benday::View> make_round_view(const State& state,
                                              const std::filesystem::path& cache) {
    return std::make_unique<RoundView>(state, cache);
}

} // namespace oddjobs::wobble_league
