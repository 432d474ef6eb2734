#include "oddjobs/jobs/wobble_league/view/round_view.hpp"

#include "benday/core/clock.hpp"
#include "benday/scene/rail.hpp"
#include "oddjobs/art/close_up.hpp"
#include "oddjobs/jobs/wobble_league/hazards/train.hpp"
#include "oddjobs/jobs/wobble_league/view/arena_view.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"
#include "oddjobs/jobs/wobble_league/view/crowd.hpp"
#include "oddjobs/jobs/wobble_league/view/effects.hpp"
#include "oddjobs/jobs/wobble_league/view/hud.hpp"
#include "oddjobs/jobs/wobble_league/view/match_camera.hpp"
#include "oddjobs/jobs/wobble_league/view/overlays.hpp"
#include "oddjobs/jobs/wobble_league/view/podium.hpp"
#include "oddjobs/jobs/wobble_league/view/round_sounds.hpp"
#include "oddjobs/jobs/wobble_league/view/tags.hpp"
#include "oddjobs/jobs/wobble_league/view/team_sheet.hpp"
#include "oddjobs/jobs/wobble_league/view/wording.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace oddjobs::wobble_league {
namespace {

using benday::Frame;
using benday::Locale;
using benday::seconds_per_tick;

constexpr int podium_delay = benday::to_ticks(1.5f);

/// Moves the scene's things from `first` on, and all its blob shadows.
void transform_from(benday::Scene& scene, std::size_t first, const benday::mat4& matrix) {
    for (benday::Thing& thing : std::span(scene.things).subspan(first)) {
        thing.transform = matrix * thing.transform;
    }
    for (benday::Blob& blob : scene.blobs) {
        blob.centre = benday::transform_point(matrix, blob.centre);
    }
}

/// The viewport in which points of a pitch that has been moved so appear where they are drawn.
benday::Viewport seen_from_pitch(benday::Viewport viewport, const benday::mat4& matrix) {
    const benday::mat4 back = glm::inverse(matrix);
    benday::Camera& camera = viewport.camera;
    for (vec3* point : {&camera.eye, &camera.target, &camera.up}) {
        *point = benday::transform_point(back, *point);
    }
    return viewport;
}

class RoundView : public benday::View {
public:
    RoundView(const State& state, const std::filesystem::path& cache)
        : state_(state), metronome_(state), arena_(state, cache), sport_(make_sport_view(state)),
          troupe_(state), crowd_(state, arena_.scenery().seats), effects_(state), podium_(state),
          hud_(state, *sport_), coach_(state), sounds_(state), camera_(state),
          events_(state.events) {
        follow_play();
    }

    void advance() override {
        constexpr int between_confetti = 24;
        const std::span<const Event> events = events_.take(audience().confirmed_ticks);
        ++ticks_;
        ended_at_ = state_.is_over ? ended_at_ : ticks_;
        if (metronome_.beats()) {
            ++beats_;
            arena_.advance(events);
            puff_from_train();
        }
        react_to(events);
        troupe_.advance(events);
        for (int seat = 0; seat < state_.fixture.teams.seats; ++seat) {
            last_seen_.at(seat) =
                is_in_sight(seat) ? state_.centre_of(state_.animals[seat]) : last_seen_.at(seat);
        }
        crowd_.advance(events);
        effects_.advance(events);
        hud_.advance(events);
        coach_.advance();
        sounds_.advance(events);
        follow_play();
        if (podium_seconds(0) >= 0 && state_.winner != nobody && ticks_ % between_confetti == 0) {
            effects_.throw_confetti(podium_.top());
        }
    }

    void draw(const Frame& frame) override {
        benday::Scene& scene = frame.scene;
        const benday::Rect area = frame.area.value_or(scene.whole());
        const float blend = metronome_.blend(frame.blend);
        aspect_ = area.size.x / area.size.y;
        // A panel of the book is not worth a bake, though it shows one that has been made.
        if (!frame.area) {
            arena_.oven().start();
            scene.look.ink_width = 2;
        }
        scene.viewports.push_back({.camera = frame.camera(camera_for(frame)),
                                   .area = area,
                                   .background = arena_.scenery().distance});
        viewport_ = seen_from_pitch(scene.viewports.back(), arena_.tilt(blend));
        scene.seconds = (static_cast<float>(beats_) + blend) * seconds_per_tick;
        scene.look.shadow_ceiling = 6;

        troupe_.dress(frame.costumes);
        crowd_.draw(scene, scene.seconds);
        const std::size_t first_on_pitch = arena_.draw(scene, blend);
        sport_->draw(frame, troupe_);
        effects_.draw(frame);
        const bool is_on_podium = podium_seconds(frame.blend) >= 0;
        if (is_on_podium) {
            podium_.draw(scene, troupe_, podium_seconds(frame.blend));
        } else {
            troupe_.draw(frame);
        }
        transform_from(scene, first_on_pitch, arena_.tilt(blend));
        draw_overlays(frame, viewport_, state_.world);
        if (frame.hud && !is_on_podium) {
            draw_hud(frame);
        }
    }

    std::vector<std::string_view> overlays() const override {
        return {overlay_names.begin(), overlay_names.end()};
    }

    void listen(benday::Soundscape& soundscape) override {
        sounds_.listen(soundscape, crowd_.excitement());
    }

    vec2 place_of(int seat) const override {
        return viewport_.camera.project(
            raised(on_ground(state_.centre_of(state_.animals.at(seat))), body_radius),
            viewport_.area);
    }

    void foresee(benday::Scene& scene) const override {
        arena_.foresee(scene);
    }

    benday::Buttons tapped_buttons(int seat) const override {
        benday::Buttons tapped;
        if (state_.animals.at(seat).doing == Doing::bitten) {
            tapped.add(jump_button);
        }
        return tapped;
    }

    /// The scoreboard and the calls have the top.
    vec2 banner_spot(vec2 canvas) const override {
        return {canvas.x / 2, canvas.y - 78};
    }

    void finish_loading() override {
        arena_.oven().finish();
    }

    std::optional<Colour> colour_of(int seat) const override {
        return team_colour(state_.team_of(seat));
    }

    benday::Notice briefing(const Locale& locale) const override {
        return briefing_for(locale, state_, audience());
    }

    void draw_overview(const Frame& frame, const benday::Rect& room) const override {
        draw_team_sheet(frame, state_, room);
    }

    benday::Notice summary(const Locale& locale) const override {
        return summary_for(locale, state_, audience());
    }

    std::vector<benday::LabelPart> controls(const Locale& locale, const benday::ButtonNames& names,
                                            int seat) const override {
        return controls_for(locale, names, state_, seat);
    }

private:
    void draw_hud(const Frame& frame) const {
        if (frame.labels) {
            effects_.draw_words(frame, viewport_);
            draw_tags(frame, viewport_, state_, troupe_,
                      {.badge_for = [&](int seat) { return sport_->badge_for(frame.locale, seat); },
                       .tip_for =
                           [&](int seat) {
                               return coach_.tip_for(seat);
                           }});
            draw_tags_of_absent(frame, viewport_, state_);
            sport_->draw_labels(frame, viewport_);
        }
        hud_.draw(frame);
    }

    /// A team beams at its own goal or round, and whoever has the potato is terrified.
    void react_to(std::span<const Event> events) {
        using art::animals::Mood;
        for (const Event& event : events) {
            if (event.what == Happening::goal || event.what == Happening::round_won) {
                for (int seat = 0; seat < std::ssize(state_.animals); ++seat) {
                    troupe_.set_mood(
                        seat, state_.team_of(seat) == event.team ? Mood::happy : Mood::scared,
                        state_.phase_ticks);
                }
            }
        }
        if (state_.holder != nobody) {
            troupe_.set_mood(state_.holder,
                             state_.is_playing(Sport::crown) ? Mood::happy : Mood::scared, 2);
        }
    }

    void puff_from_train() {
        constexpr int between_puffs = 5;
        if (!state_.plan().carriages.empty() && is_train_running(state_) &&
            beats_ % between_puffs == 0) {
            effects_.puff_smoke(carriage_stance(state_, 0).to_world({0, 2.1f, 0.65f}));
        }
    }

    void follow_play() {
        std::vector<vec3> landmarks;
        sport_->add_landmarks(landmarks);
        // Sumo is all close work, so the camera holds only its ring.
        if (!state_.is_playing(Sport::sumo)) {
            arena_.hazards().add_landmarks(landmarks);
        }
        camera_.follow(landmarks, aspect_);
    }

    bool is_in_sight(int seat) const {
        return state_.animals.at(seat).doing != Doing::away;
    }

    /// Negative until the podium rises.
    float podium_seconds(float blend) const {
        return (static_cast<float>(ticks_ - ended_at_ - podium_delay) + blend) * seconds_per_tick;
    }

    benday::Camera camera_for(const Frame& frame) const {
        const bool is_close_up = frame.area && state_.fixture.sport != Sport::soccer;
        const benday::Camera camera = camera_.camera(frame.blend, is_close_up, frame.shake);
        if (frame.close_up) {
            constexpr CloseUp near{.distance = 17, .pitch = 38, .turn = 10};
            // One who has fallen off the edge is seen from the pitch, and not from within the
            // stands.
            constexpr float inward = 0.88f;
            const int seat = *frame.close_up;
            const vec3 feet =
                is_in_sight(seat) ? troupe_.posture(seat, frame.blend).feet : last_seen_.at(seat);
            return near.of({inward * feet.x, 1.7f + std::max(feet.y, 0.0f) / 2, inward * feet.z},
                           camera);
        }
        if (podium_seconds(frame.blend) > 0) {
            const benday::Camera close = Podium::camera(aspect_);
            const float progress =
                frame.shake ? benday::ease_in_out(podium_seconds(frame.blend)) : 1;
            return benday::Rail{camera, camera.eye, close.eye, close}.at(progress);
        }
        return frame.shake ? effects_.jolt().shake(camera) : camera;
    }

    const State& state_;
    Metronome metronome_;
    ArenaView arena_;
    std::unique_ptr<SportView> sport_;
    Troupe troupe_;
    Crowd crowd_;
    Effects effects_;
    Podium podium_;
    Hud hud_;
    Coach coach_;
    RoundSounds sounds_;
    MatchCamera camera_;
    benday::Viewport viewport_{.area = {.size = {1280, 720}}};
    std::array<vec3, benday::most_seats>
        last_seen_{}; ///< Where a close-up waits for one who is away.
    float aspect_ = 16.0f / 9;
    benday::EventReader<Event> events_;
    int beats_ = 0; ///< Like the ticks, but they stop and slow down with the world.
    int ticks_ = 0;
    int ended_at_ = 0; ///< It keeps up with the ticks until the round ends.
};

} // namespace

std::unique_ptr<benday::View> make_round_view(const State& state,
                                              const std::filesystem::path& cache) {
    return std::make_unique<RoundView>(state, cache);
}

} // namespace oddjobs::wobble_league
