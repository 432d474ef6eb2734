#include "oddjobs/jobs/wobble_league/view/arena_view.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/jobs/wobble_league/art/kit.hpp"
#include "oddjobs/jobs/wobble_league/hazards/hazards.hpp"
#include "oddjobs/jobs/wobble_league/hazards/raft.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using benday::Thing;

constexpr int puffing_ticks = 16;
constexpr float warning_height = 0.1f;

/// One metre in radius.
MeshRef make_round_warning() {
    MeshBuilder mesh;
    add_band(mesh, {0.72f, 1}, 0, {palette::yellow, palette::ink});
    return mesh.build();
}

/// A metre of striped tape, along x.
MeshRef make_warning_stripe() {
    MeshBuilder mesh;
    mesh.patch(benday::rectangle_points({-0.5f, -0.24f}, {0, 0.24f}), 0, palette::yellow);
    mesh.patch(benday::rectangle_points({0, -0.24f}, {0.5f, 0.24f}), 0, palette::ink);
    return mesh.build();
}

/// Glints all over the floor.
MeshRef make_frost(const Plan& plan) {
    benday::Random random("wobble-league", "frost");
    MeshBuilder mesh;
    for (const vec2 place : art::sprinkle(90, half_pitch, random)) {
        const vec2 half = vec2{1, -0.7f} * random.uniform(0.3f, 0.8f);
        if (plan.ground_at(place - half) == 0.0f && plan.ground_at(place + half) == 0.0f) {
            art::add_stripe(mesh, place - half, place + half, 0.1f, turntable_height + art::coat,
                            palette::white);
            art::add_stripe(mesh, place + vec2{0.3f, 0}, place + half * 0.7f + vec2{0.3f, 0}, 0.06f,
                            turntable_height + art::coat, palette::white);
        }
    }
    return mesh.build();
}

std::unique_ptr<HazardView> make_hazard_view(const State& state) {
    constexpr std::array makers{make_crusher_view, make_squid_view, make_signals_view,
                                make_trapdoors_view};
    return makers.at(static_cast<std::size_t>(state.fixture.arena))(state);
}

} // namespace

ArenaView::ArenaView(const State& state, const std::filesystem::path& cache)
    : state_(state), scenery_(*state.pitch), setting_(std::move(scenery_.setting), cache),
      hazards_(make_hazard_view(state)), coats_(state.paint.begin(), state.paint.end()),
      round_warning_(make_round_warning()), warning_stripe_(make_warning_stripe()),
      frost_(state.conditions.grip < 1 ? make_frost(state.plan()) : nullptr), before_(pose()),
      now_(before_), ticks_since_bump_(state.bumpers.size(), puffing_ticks) {}

ArenaView::Pose ArenaView::pose() const {
    Pose pose;
    for (std::size_t surface = 0; surface < state_.pitch->surfaces.size(); ++surface) {
        pose.surfaces.push_back(stance_of(state_, surface));
    }
    for (const Grabber& grabber : state_.grabbers) {
        pose.tips.push_back(grabber.tip);
    }
    if (state_.fixture.arena == Arena::aquarium && !state_.is_over) {
        pose.slope = state_.downhill * raft_tilt(state_);
    }
    return pose;
}

void ArenaView::advance(std::span<const Event> events) {
    before_ = std::exchange(now_, pose());
    // A raft rights itself gently, even for a kick-off.
    now_.slope = before_.slope + benday::limited(now_.slope - before_.slope, 0.05f);
    for (std::size_t index = 0; index < ticks_since_bump_.size(); ++index) {
        const Bumper& bumper = state_.plan().bumpers[index];
        ++ticks_since_bump_[index];
        for (const Event& event : events) {
            if (event.what == Happening::bumped &&
                glm::distance(event.at, bumper.centre) < 2 * bumper.radius) {
                ticks_since_bump_[index] = 0;
            }
        }
    }
}

void ArenaView::dress_look(benday::Look& look) const {
    look.wet_paint.colours = {team_colour(0), team_colour(1)};
    look.waves.ripple = 0.5f;
    look.wet_paint.sheen = 0.75f;
    look.waves.wave_metres = 1.8f;
    look.waves.foam_depth = 0.25f;
    look.gradient = scenery_.gradient;
    look.baked_light = scenery_.baked_light;
}

std::size_t ArenaView::draw(benday::Scene& scene, float blend) {
    const std::span<Thing> fixed = setting_.draw(scene);
    dress_look(scene.look);
    // The pitch's own things go last, among the others that are on it.
    const std::vector<Thing> deck(fixed.begin(), fixed.begin() + Scenery::deck_things);
    scene.things.erase(scene.things.end() - std::ssize(fixed),
                       scene.things.end() - std::ssize(fixed) + Scenery::deck_things);
    scene.things.insert(scene.things.end(), scenery_.unbaked.begin(), scenery_.unbaked.end());
    scene.probe = scenery_.probe;
    hazards_->draw_beyond(scene);

    const std::size_t first = scene.things.size();
    scene.things.insert(scene.things.end(), deck.begin(), deck.end());
    for (std::size_t surface = 0; surface < Pitch::first_mover; ++surface) {
        Thing& thing = scene.things[first + surface];
        thing.paint = coats_.empty() ? nullptr : coats_[surface].picture();
        if (frost_) {
            thing.flash = with_opacity(palette::glass, coats_.empty() ? 0.7f : 0.25f);
        }
    }
    scene.things.push_back(
        {.mesh = scenery_.fittings[Pitch::floor], .surface = benday::Surface::ground});
    if (frost_) {
        scene.things.push_back({.mesh = frost_, .surface = benday::Surface::glowing});
    }
    std::vector<vec3> tips(now_.tips.size());
    std::ranges::transform(before_.tips, now_.tips, tips.begin(),
                           [&](vec3 from, vec3 to) { return glm::mix(from, to, blend); });
    hazards_->draw(scene, tips);
    draw_movers(scene, blend);
    draw_bumpers(scene, blend);
    draw_dangers(scene);
    return first;
}

benday::mat4 ArenaView::tilt(float blend) const {
    constexpr float steepest = 5.5f; // Degrees.
    const vec2 slope = glm::mix(before_.slope, now_.slope, blend) * steepest;
    return Placement{.pitch = slope.y, .roll = -slope.x}.matrix();
}

void ArenaView::draw_movers(benday::Scene& scene, float blend) {
    for (std::size_t surface = Pitch::first_mover; surface < now_.surfaces.size(); ++surface) {
        const benday::Stance& from = before_.surfaces[surface];
        const benday::Stance& to = now_.surfaces[surface];
        const benday::mat4 transform =
            mix(from, to, glm::distance(from.at, to.at) < 1 ? blend : 1).matrix();
        scene.things.push_back({.mesh = scenery_.surfaces[surface],
                                .transform = transform,
                                .surface = state_.plan().turntable > 0 ? benday::Surface::ground
                                                                       : benday::Surface::solid,
                                .paint = coats_.empty() ? nullptr : coats_[surface].picture()});
        scene.things.push_back({.mesh = scenery_.fittings[surface], .transform = transform});
    }
}

void ArenaView::draw_bumpers(benday::Scene& scene, float blend) const {
    for (std::size_t index = 0; index < ticks_since_bump_.size(); ++index) {
        const Bumper& bumper = state_.plan().bumpers[index];
        const float since = static_cast<float>(ticks_since_bump_[index]) + blend;
        const float size = bumper.radius * (1 + 0.35f * benday::hop(since / puffing_ticks));
        const Placement placement{.at = bumper.centre, .scale = vec3{size}};
        scene.things.push_back({.mesh = scenery_.bumper, .transform = placement.matrix()});
        scene.blobs.push_back({raised(on_ground(bumper.centre)), size});
    }
}

/// Striped tape closes in round each. As it strikes, a ring whirls and a box thickens.
void ArenaView::draw_dangers(benday::Scene& scene) const {
    constexpr int urgent_ticks = 24;
    for (const Danger& danger : state_.is_over ? std::span<const Danger>{} : state_.dangers) {
        const float slack = 0.012f * static_cast<float>(std::max(danger.ticks - urgent_ticks, 0));
        const Zone zone{danger.zone.centre, danger.zone.half_size + slack};
        const Thing style{.surface = benday::Surface::glowing};
        const float width = danger.ticks < urgent_ticks ? 2 : 1;
        if (danger.is_round) {
            const float ground = state_.plan().ground_at(zone.centre).value_or(0);
            const Placement placement{.at = raised(zone.centre, ground + warning_height),
                                      .yaw = 200 * width * scene.seconds,
                                      .scale = vec3{zone.half_size.x}};
            art::add_part(scene, round_warning_, placement.matrix(), style);
            continue;
        }
        const std::vector<vec2> corners = zone.corners();
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const vec2 span = corners[(corner + 1) % corners.size()] - corners[corner];
            const float stripes = std::max(std::round(glm::length(span)), 1.0f);
            for (const float share : art::spread(static_cast<int>(stripes), 1.0f)) {
                const Placement placement{
                    .at = raised(corners[corner] + span * (share + 0.5f), warning_height),
                    .yaw = benday::yaw_toward(span) + 90,
                    .scale = {glm::length(span) / stripes, 1, width}};
                art::add_part(scene, warning_stripe_, placement.matrix(), style);
            }
        }
    }
}

const Scenery& ArenaView::scenery() const {
    return scenery_;
}

const HazardView& ArenaView::hazards() const {
    return *hazards_;
}

void ArenaView::foresee(benday::Scene& scene) const {
    setting_.foresee(scene);
}

benday::Oven& ArenaView::oven() {
    return setting_.oven();
}

} // namespace oddjobs::wobble_league
