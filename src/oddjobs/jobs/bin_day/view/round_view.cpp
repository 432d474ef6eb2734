#include "oddjobs/jobs/bin_day/view/round_view.hpp"

#include "benday/core/clock.hpp"
#include "benday/scene/group_camera.hpp"
#include "oddjobs/art/close_up.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/scenery/scenery.hpp"
#include "oddjobs/jobs/bin_day/view/arrival.hpp"
#include "oddjobs/jobs/bin_day/view/atmosphere.hpp"
#include "oddjobs/jobs/bin_day/view/effects.hpp"
#include "oddjobs/jobs/bin_day/view/health_marks.hpp"
#include "oddjobs/jobs/bin_day/view/hedges.hpp"
#include "oddjobs/jobs/bin_day/view/hud.hpp"
#include "oddjobs/jobs/bin_day/view/in_sight.hpp"
#include "oddjobs/jobs/bin_day/view/load_view.hpp"
#include "oddjobs/jobs/bin_day/view/map_view.hpp"
#include "oddjobs/jobs/bin_day/view/notices.hpp"
#include "oddjobs/jobs/bin_day/view/overlays.hpp"
#include "oddjobs/jobs/bin_day/view/passers_by.hpp"
#include "oddjobs/jobs/bin_day/view/prompts.hpp"
#include "oddjobs/jobs/bin_day/view/round_sounds.hpp"
#include "oddjobs/jobs/bin_day/view/trouble_view.hpp"
#include "oddjobs/jobs/bin_day/view/truck_view.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::raised;

class RoundView : public benday::View {
public:
    RoundView(const State& state, const benday::Options& options)
        : state_(state), options_(options), before_(state.world), latest_(state.world),
          events_(state.ledger.events),
          scenery_(state.town(),
                   {.depot = state.level->depot.tile, .goal = state.level->router.goal()}),
          hedges_(make_hedges(*state.level)), crew_(state.world), loads_(state.town().place),
          trouble_(state.world), passers_by_(state), effects_(state.town().seed), map_(state),
          atmosphere_(state, options), arrival_(state), sounds_(options) {
        follow_with_camera();
    }

    void advance() override {
        ++ticks_;
        ticks_since_end_ += has_summary() ? 1 : 0;
        std::swap(before_, latest_);
        latest_ = state_.world;

        for (const Event& event : events_.take(audience().confirmed_ticks)) {
            crew_.react(event);
            truck_.react(state_, event);
            prompts_.react(event);
            effects_.react(latest_, event);
            sounds_.react(state_, event);
        }

        crew_.advance(state_);
        truck_.advance(before_, state_);
        trouble_.advance(latest_);
        passers_by_.advance(state_);
        effects_.advance(state_);
        map_.advance(state_);
        hud_.advance(state_);
        prompts_.advance(state_);
        atmosphere_.advance(state_);
        arrival_.advance();
        sounds_.advance(state_);
        follow_with_camera();
    }

    void draw(const benday::Frame& frame) override {
        Scene& scene = frame.scene;
        const float seconds = (static_cast<float>(ticks_) + frame.blend) * benday::seconds_per_tick;
        const Glimpse glimpse{state_,       before_, frame.blend, seconds, gathered(frame.blend),
                              frame.flashes};
        const benday::Rect area = frame.area.value_or(scene.whole());
        aspect_ = area.size.x / area.size.y;

        benday::Viewport viewport{.camera = frame.camera(own_camera(frame, glimpse)),
                                  .area = area,
                                  .background = palette::lawn};
        if (frame.shake) {
            viewport.camera = effects_.jolt().shake(viewport.camera);
        }
        scene.viewports.push_back(viewport);

        benday::SeatSet people;
        for (std::size_t seat = 0; seat < people.size(); ++seat) {
            people[seat] = frame.hud && frame.labels && frame.people.at(seat).has_value();
        }
        scenery_.add_to(scene, viewport);
        for (const MeshRef& hedge : hedges_) {
            scene.things.push_back({.mesh = hedge});
        }
        atmosphere_.draw(frame, glimpse, viewport);
        if (arrival_.is_playing()) {
            loads_.draw(scene, glimpse, crew_, {});
            passers_by_.draw(scene, glimpse);
            arrival_.draw(frame, glimpse);
            return;
        }
        for (int seat = 0; seat < state_.level->seats; ++seat) {
            places_.at(seat) = viewport.camera.project(glimpse.worker(seat), area);
        }
        crew_.dress(frame.costumes);
        truck_.draw(scene, glimpse);
        crew_.draw(scene, glimpse, people);
        loads_.draw(scene, glimpse, crew_, people);
        trouble_.draw(scene, glimpse);
        passers_by_.draw(scene, glimpse);
        effects_.draw_particles(scene, frame.blend);
        map_.add_markers(scene, glimpse);

        draw_overlays(frame, viewport, state_, passers_by_.crowd());
        if (frame.hud) {
            draw_hud(frame, glimpse, viewport, people);
        }
    }

    void foresee(Scene& scene) const override {
        scene.look.tape.strength = 1;
        // A portal lights the scene with a lamp.
        if (arrival_.is_playing() || state_.level->is_parked) {
            scene.look.lamp.reach = 1;
        }
        if (state_.town().place == Place::village) {
            scene.things.push_back(
                {.mesh = scene.things.front().mesh, .surface = benday::Surface::water});
        }
    }

    std::vector<std::string_view> overlays() const override {
        return {overlay_names.begin(), overlay_names.end()};
    }

    void listen(benday::Soundscape& soundscape) override {
        sounds_.listen(soundscape, state_, arrival_.is_playing());
    }

    bool is_in_prologue() const override {
        return arrival_.is_playing();
    }

    void skip_prologue() override {
        arrival_.skip();
    }

    vec2 place_of(int seat) const override {
        return places_.at(seat);
    }

    benday::Buttons tapped_buttons(int seat) const override {
        benday::Buttons tapped;
        if (state_.world.crew.at(seat).doing == Doing::cranking &&
            offer_for(state_, seat).verb == Verb::crank) {
            tapped.add(benday::Button::use);
        }
        return tapped;
    }

    benday::Notice briefing(const benday::Locale& locale) const override {
        return briefing_for(locale, state_, options_);
    }

    void draw_overview(const benday::Frame& frame, const benday::Rect& room) const override {
        if (state_.level->has_levers()) {
            map_.draw_with_key(frame, room);
        }
    }

    benday::Notice summary(const benday::Locale& locale) const override {
        return state_.level->scramble ? scramble_summary(locale, state_, audience())
                                      : summary_for(locale, state_, options_.mode);
    }

    std::vector<benday::LabelPart> controls(const benday::Locale& locale,
                                            const benday::ButtonNames& names,
                                            int /*seat*/) const override {
        return controls_for(locale, *state_.level, names);
    }

private:
    benday::Camera own_camera(const benday::Frame& frame, const Glimpse& glimpse) const {
        constexpr CloseUp near{.distance = 14, .pitch = 50, .turn = -12};
        const benday::Camera usual = arrival_.camera(camera_.camera(frame.blend), frame.blend);
        return frame.close_up
                   ? near.of(raised(benday::on_ground(glimpse.worker(*frame.close_up)), 1.6f),
                             usual)
                   : usual;
    }

    void draw_hud(const benday::Frame& frame, const Glimpse& glimpse,
                  const benday::Viewport& viewport, benday::SeatSet people) {
        std::vector<benday::Rect> taken =
            rects_to_keep_clear(frame.canvas, glimpse, viewport, people);
        if (frame.labels) {
            passers_by_.draw_thoughts(frame.canvas, viewport, glimpse);
            draw_health_marks(frame.canvas, glimpse, viewport);
        }
        const std::vector<benday::Rect> cards = hud_.draw(frame, glimpse, map_.map(), taken);
        if (frame.labels) {
            taken.insert(taken.end(), cards.begin(), cards.end());
            prompts_.draw(frame, glimpse, viewport, taken);
            effects_.draw_words(frame, viewport, taken);
            draw_seat_markers(frame.canvas, glimpse, viewport, people);
        }
    }

    bool has_summary() const {
        return state_.world.ending == Ending::arrived || state_.world.ending == Ending::out_of_time;
    }

    float gathered(float blend) const {
        constexpr float leap_ticks = 40;
        return std::clamp((static_cast<float>(ticks_since_end_ - 2) + blend) / leap_ticks, 0.0f,
                          1.0f);
    }

    /// The camera holds the truck and the crew, but does not chase anyone out of the play area.
    void follow_with_camera() {
        constexpr float look_ahead = 4.5f;
        constexpr float beside_summary = 10;
        const benday::Pose truck = latest_.truck.pose;
        if (has_summary()) {
            camera_.follow(raised(truck.position - screen_right * beside_summary), {}, aspect_);
            return;
        }
        const Footprint area = play_area(truck);
        std::vector<vec3> members{raised(hopper_of(truck)),
                                  raised(truck.position + truck.forward * truck_size.x)};
        for (const Worker& worker : latest_.crew) {
            const vec2 inside =
                glm::clamp(area.to_local(worker.position), -area.half_size, area.half_size);
            members.push_back(raised(area.to_world(inside), 1));
        }
        if (const std::optional<Rival>& rival = latest_.conditions.rival;
            rival && area.contains(rival->position)) {
            members.push_back(raised(rival->position + truck.forward * 4.5f, 7));
        }
        for (const Call& call : latest_.conditions.calls) {
            if (call.task == Task::field || call.task == Task::crank) {
                members.push_back(raised(call.position));
            }
        }
        // A rewind is too fast to be eased after, so the camera aims at where all will be.
        constexpr float lag_ticks = 24;
        const vec3 step = raised(truck.position - before_.truck.pose.position);
        const vec3 lead = state_.ledger.is_rewinding ? step * lag_ticks : vec3{};
        for (vec3& member : members) {
            member += lead;
        }
        camera_.follow(raised(truck.position + truck.forward * look_ahead) + lead, members,
                       aspect_);
    }

    const State& state_;
    benday::Options options_;
    World before_;
    World latest_;
    int ticks_ = 0;
    int ticks_since_end_ = 0;
    benday::EventReader<Event> events_;
    float aspect_ = 16.0f / 9;

    benday::GroupCamera camera_{benday::GroupCamera::Settings{}};
    Scenery scenery_;
    std::vector<MeshRef> hedges_;
    TruckView truck_;
    CrewView crew_;
    LoadView loads_;
    TroubleView trouble_;
    PassersBy passers_by_;
    Effects effects_;
    MapView map_;
    Hud hud_;
    Prompts prompts_;
    Atmosphere atmosphere_;
    Arrival arrival_;
    RoundSounds sounds_;
    std::array<vec2, benday::most_seats> places_{};
};

} // namespace

std::unique_ptr<benday::View> make_round_view(const State& state, const benday::Options& options) {
    return std::make_unique<RoundView>(state, options);
}

} // namespace oddjobs::bin_day
