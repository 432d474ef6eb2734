#include "oddjobs/jobs/wobble_league/view/crowd.hpp"

#include "oddjobs/art/headgear.hpp"
#include "oddjobs/jobs/wobble_league/art/breeds.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using art::Finish;

/// An animal of a tenth of the usual triangles, since there are so many and they are far away.
benday::MeshRef make_fan(const art::animals::Breed& breed, Colour scarf, bool cheers) {
    using art::animals::Ears;
    const vec3 head = cheers ? vec3{0, 1.95f, 0} : vec3{0.1f, 1.45f, 0.2f};
    art::MeshBuilder mesh;
    mesh.lathe(
        {.profile = {{0.42f, 0}, {0.36f, 0.45f}, {0.16f, 0.7f}}, .colour = scarf, .sides = 6});
    mesh.rod({.from = {0, 0.6f, 0}, .to = head, .radius = 0.13f, .colour = breed.coat, .sides = 4});
    mesh.ball({.at = head, .radii = vec3{0.33f}, .colour = breed.coat, .sides = 6});
    const bool is_bird = breed.rig == art::animals::Rig::bird;
    art::add_horn(mesh, {.at = head + vec3{0, -0.08f, 0.2f}, .pitch = cheers ? 55.0f : 95.0f},
                  {0.18f, is_bird ? 0.55f : 0.34f}, breed.face);
    for (const float side : art::both_sides) {
        const vec3 eye = head + vec3{0.15f * side, 0.15f, 0.31f};
        art::add_disc(mesh, eye, vec2{0.12f}, palette::white, 6);
        mesh.panel(eye + vec3{0, 0, art::coat}, vec2{0.1f}, palette::ink);
        if (breed.ears != Ears::none) {
            const float roll = breed.ears == Ears::floppy ? 130 : 25;
            art::add_horn(mesh, {.at = head + vec3{0.22f * side, 0.18f, 0}, .roll = -roll * side},
                          {0.12f, 0.38f}, breed.trim);
        }
    }
    if (cheers) {
        mesh.rod({.from = {0.3f, 0.4f, 0.2f},
                  .to = {0.65f, 1.7f, 0.2f},
                  .radius = 0.03f,
                  .colour = palette::paper,
                  .finish = Finish::plain,
                  .sides = 3});
        mesh.face({{0.55f, 1.25f, 0.24f}, {1.2f, 1.4f, 0.24f}, {0.65f, 1.7f, 0.24f}}, scarf);
    }
    return mesh.build();
}

float thrill_of(const Event& event) {
    switch (event.what) {
    case Happening::goal:
    case Happening::ring_out:
    case Happening::crowned:
    case Happening::banked:
    case Happening::bomb_burst:
        return 2;
    case Happening::knocked:
        return 0.45f;
    case Happening::ball_struck:
        return 0.25f;
    default:
        return 0;
    }
}

} // namespace

/// Each team's supporters are of three kinds, which share their meshes.
Crowd::Crowd(const State& state, std::span<const vec3> seats) : state_(state) {
    constexpr int kinds = 3;
    benday::Random random("wobble-league", "crowd", static_cast<int>(state.fixture.arena));
    std::array breeds = animal_names;
    random.shuffle(breeds);
    std::vector<Fan> models;
    for (int model = 0; model < kinds * state.fixture.team_count(); ++model) {
        const art::animals::Breed& breed = art::animals::breed_named(breeds.at(model));
        const int team = model / kinds;
        models.push_back({.team = team,
                          .calm = make_fan(breed, team_colour(team), false),
                          .cheering = make_fan(breed, team_colour(team), true)});
    }
    for (const vec3 seat : seats) {
        const int end = seat.x < 0 ? 0 : 1;
        Fan fan = state.fixture.is_each_against_all()
                      ? random.pick(models)
                      : models.at(kinds * end + random.below(kinds));
        fan.at = seat;
        fan.keenness = random.uniform(0, 1);
        if (random.percent(85)) {
            fans_.push_back(fan);
        }
    }
}

void Crowd::advance(std::span<const Event> events) {
    constexpr float calming = 0.99f;
    for (int team = 0; team < std::ssize(excitement_); ++team) {
        float& excitement = excitement_.at(team);
        excitement = state_.winner == team ? 1 : excitement * calming;
        for (const Event& event : events) {
            excitement = std::min(excitement + (event.team == team ? thrill_of(event) : 0), 2.0f);
        }
    }
}

void Crowd::draw(benday::Scene& scene, float seconds) const {
    for (const Fan& fan : fans_) {
        const bool cheers = excitement_.at(fan.team) + fan.keenness > 0.92f;
        const float beat = art::wave((0.9f + 0.5f * fan.keenness) * seconds + fan.at.x);
        const benday::Placement placement{.at = fan.at + up * (cheers ? 0.3f * std::abs(beat) : 0),
                                          .yaw = -2 * fan.at.x,
                                          .pitch = -16,
                                          .roll = (cheers ? 16.0f : 7.0f) * beat};
        // Their shadows would cost much, and fall only on each other.
        scene.things.push_back({.mesh = cheers ? fan.cheering : fan.calm,
                                .transform = placement.matrix(),
                                .is_shadow_baked = true});
    }
}

float Crowd::excitement() const {
    return std::min(std::ranges::max(excitement_), 1.0f);
}

} // namespace oddjobs::wobble_league
