#include "oddjobs/jobs/sundae_drive/view/drive_view.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/close_up.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/scenery.hpp"
#include "oddjobs/jobs/sundae_drive/view/chase_camera.hpp"
#include "oddjobs/jobs/sundae_drive/view/crew_view.hpp"
#include "oddjobs/jobs/sundae_drive/view/daylight.hpp"
#include "oddjobs/jobs/sundae_drive/view/drive_sounds.hpp"
#include "oddjobs/jobs/sundae_drive/view/effects.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/hud.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/parade_hud.hpp"
#include "oddjobs/jobs/sundae_drive/view/notices.hpp"
#include "oddjobs/jobs/sundae_drive/view/overlays.hpp"
#include "oddjobs/jobs/sundae_drive/view/sights_view.hpp"
#include "oddjobs/jobs/sundae_drive/view/traffic_view.hpp"
#include "oddjobs/jobs/sundae_drive/view/truck_view.hpp"

#include <algorithm>
#include <optional>

namespace oddjobs::sundae_drive {
namespace {

using benday::on_ground;

/// Props gather speed as they go over.
std::vector<Scenery::Fall> falls_of(const State& state, float blend) {
    constexpr float falling_ticks = 20;
    std::vector<Scenery::Fall> falls;
    falls.reserve(state.fallen.size());
    for (const FallenProp& prop : state.fallen) {
        const float share = std::min((state.tick - prop.tick + blend) / falling_ticks, 1.0f);
        falls.push_back({prop.chunk, prop.index, prop.toward, share * (0.4f + 0.6f * share)});
    }
    return falls;
}

class DriveView : public benday::View {
public:
    DriveView(const State& state, const benday::Options& options)
        : state_(state), origin_(state.city.origin()), last_tick_(state.tick),
          events_(state.events), camera_(state),
          scenery_(state.city.roads(), origin_, on_ground(camera_.camera(1).eye)), truck_(state),
          crew_(state), cones_(state.progress), effects_(options.seed), hud_(state) {
        customers_.advance(state, {});
        traffic_.advance(state, {});
    }

    void advance() override {
        const Step step{.shift = offset_between(state_.city.origin(), origin_),
                        .has_ticked = state_.tick != last_tick_};
        origin_ = state_.city.origin();
        last_tick_ = state_.tick;
        ++ticks_;

        camera_.advance(state_, step);
        scenery_.advance(origin_, on_ground(camera_.camera(1).eye));
        truck_.advance(state_, step);
        crew_.advance(state_, step);
        customers_.advance(state_, step);
        traffic_.advance(state_, step);
        effects_.advance(state_, step);
        sights_.advance(state_);
        hud_.advance(state_, step, audience().people);
        sounds_.advance(state_, step);
        react();
        if (state_.ticks_closed && (!closed_day_ || closed_day_->day != state_.progress.day)) {
            closed_day_ = state_.progress;
        }
    }

    void draw(const benday::Frame& frame) override {
        Scene& scene = frame.scene;
        set_daylight(scene.look, share_of_day(state_));
        scene.seconds = (static_cast<float>(ticks_) + frame.blend) * benday::seconds_per_tick;

        benday::Viewport viewport{.camera = frame.camera(own_camera(frame)),
                                  .area = frame.area.value_or(scene.whole()),
                                  .background = scene.look.air.colour};
        if (frame.shake) {
            viewport.camera = effects_.jolt().shake(viewport.camera);
        }
        scene.viewports.push_back(viewport);

        const float aspect = viewport.area.size.x / viewport.area.size.y;
        const Glimpse glimpse{state_, viewport,
                              benday::Frustum(viewport.camera.view_projection(aspect)), frame.blend,
                              scene.seconds};
        draw_street(frame, glimpse);
        draw_overlays(frame, viewport, state_);
        if (frame.hud) {
            draw_hud(frame, glimpse);
        }
    }

    /// The night's shaders are compiled before the day starts.
    void foresee(Scene& scene) const override {
        constexpr float dusk = 0.7f;
        set_daylight(scene.look, dusk);
    }

    std::vector<std::string_view> overlays() const override {
        return {overlay_names.begin(), overlay_names.end()};
    }

    void listen(benday::Soundscape& soundscape) override {
        sounds_.listen(soundscape, state_);
    }

    /// Beside the map, since the dashboard hangs under it.
    vec2 spare_spot() const override {
        return {-236, 42};
    }

    vec2 place_of(int seat) const override {
        return places_.at(seat);
    }

    benday::Rect rest_zone(int seat) const override {
        return zones_.at(seat);
    }

    benday::Notice briefing(const benday::Locale& locale) const override {
        return briefing_for(locale, state_);
    }

    void draw_overview(const benday::Frame& frame, const benday::Rect& room) const override {
        if (!state_.parade) {
            hud_.draw_overview(frame, state_, room);
        }
    }

    benday::Notice summary(const benday::Locale& locale) const override {
        if (state_.parade) {
            return parade_summary(locale, state_, audience());
        }
        return closed_day_ && !state_.is_race ? day_summary(locale, *closed_day_, state_.tuning)
                                              : summary_for(locale, state_);
    }

    /// A day ends on its receipt.
    benday::Staging staging() const override {
        return {.has_cheer = state_.is_race || state_.parade.has_value()};
    }

    std::vector<benday::LabelPart> controls(const benday::Locale& locale,
                                            const benday::ButtonNames& names,
                                            int seat) const override {
        return controls_for(locale, names, state_, seat);
    }

private:
    /// A close-up comes round on the side of the road, where no wall is, unless the hatch is to be
    /// seen.
    benday::Camera own_camera(const benday::Frame& frame) const {
        const bool is_at_hatch = frame.close_up && state_.hands.at(*frame.close_up).is_at_counter;
        const CloseUp near{.distance = 7.5f, .pitch = 16, .turn = is_at_hatch ? 0.0f : -34.0f};
        const benday::Camera usual = camera_.camera(frame.blend);
        const vec2 lag =
            state_.truck.body.velocity * ((frame.blend - 1) * benday::seconds_per_tick);
        return frame.close_up ? near.of(over_ground(state_, camera_.subject() + lag,
                                                    (is_at_hatch ? 2 : 2.8f) + state_.truck.lift),
                                        usual)
                              : usual;
    }

    void react() {
        for (const Event& event : events_.take(audience().confirmed_ticks)) {
            truck_.react(event);
            camera_.react(state_, event);
            crew_.react(state_, event);
            effects_.react(state_, event);
            sights_.react(event);
            hud_.react(state_, event);
            sounds_.react(state_, event);
        }
    }

    void draw_street(const benday::Frame& frame, const Glimpse& glimpse) {
        Scene& scene = frame.scene;
        const benday::Viewport& viewport = glimpse.viewport;
        const art::IceCreamTruckPose truck = truck_.pose(glimpse);
        truck_.draw(scene, glimpse, cones_);

        crew_.dress(frame.costumes);
        crew_.draw(scene, glimpse, truck, cones_);
        customers_.draw(scene, glimpse, cones_);
        traffic_.draw(scene, glimpse);
        cones_.draw_flying(scene, glimpse);
        sights_.draw(scene, glimpse);
        effects_.draw(scene, glimpse);
        scenery_.draw(scene, viewport, origin_, falls_of(state_, frame.blend), camera_.subject());
        for (int seat = 0; seat < std::ssize(state_.hands); ++seat) {
            const vec3 place = crew_.place_of(seat, glimpse, truck);
            places_.at(seat) = viewport.camera.project(place, viewport.area);
            zones_.at(seat) = zone_for(seat, viewport, place);
        }
    }

    /// The camera rides to one side, so a pointer steers straight when it is down the lane. Level
    /// with the truck, it lets go of the pedals.
    benday::Rect zone_for(int seat, const benday::Viewport& viewport, vec3 place) const {
        if (!is_driving(state_, seat)) {
            return {.corner = places_.at(seat)};
        }
        if (has_stopped(state_) && std::ranges::any_of(state_.customers, is_calling_at_truck)) {
            // The camera's swing to the hatch must not set the truck rolling.
            const vec2 sky{0, 0.4f * viewport.area.size.y};
            return {viewport.area.corner + sky, viewport.area.size - sky};
        }
        const vec3 lane = place + benday::raised(state_.truck.body.forward * 25.0f);
        return benday::centred({viewport.camera.project(lane, viewport.area).x, places_.at(seat).y},
                               {0, viewport.area.size.y / 6});
    }

    void draw_hud(const benday::Frame& frame, const Glimpse& glimpse) {
        if (frame.labels && !state_.ticks_closed) {
            crew_.draw_pins(frame, glimpse, truck_.pose(glimpse));
        }
        const std::vector<benday::Rect> taken =
            state_.parade ? draw_parade_hud(frame, glimpse, *state_.parade, customers_)
                          : hud_.draw(frame, glimpse, customers_);
        if (frame.labels) {
            effects_.draw_words(frame, glimpse.viewport, taken);
        }
        // A mouse leads a cone as it leads the truck.
        for (int seat = 0; seat < std::ssize(state_.hands); ++seat) {
            zones_.at(seat) = hud_.zone_of_cone(seat).value_or(zones_.at(seat));
        }
    }

    const State& state_;
    Chunk origin_;
    int last_tick_;
    benday::EventReader<Event> events_;
    int ticks_ = 0;

    ChaseCamera camera_;
    Scenery scenery_;
    TruckView truck_;
    CrewView crew_;
    Cones cones_;
    CustomersView customers_;
    TrafficView traffic_;
    Effects effects_;
    SightsView sights_;
    mutable Hud hud_; ///< Its map makes its meshes when it is drawn, also for an overview.
    DriveSounds sounds_;
    std::optional<Progress>
        closed_day_; ///< As the last day closed, since the rules start the next afresh.
    std::array<vec2, benday::most_seats> places_{};
    std::array<benday::Rect, benday::most_seats> zones_{};
};

} // namespace

std::unique_ptr<benday::View> make_drive_view(const State& state, const benday::Options& options) {
    return std::make_unique<DriveView>(state, options);
}

} // namespace oddjobs::sundae_drive
