#include "oddjobs/jobs/wobble_league/view/crowd.hpp"

#include "oddjobs/art/people.hpp"
#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

/// A person of a tenth of the usual triangles, since there are so many and they are far away.
MeshRef make_fan(const art::Outfit& outfit, Colour shirt, bool cheers) {
    constexpr vec3 head{0, 1.12f, 0};
    MeshBuilder mesh;
    mesh.box({.size = {0.44f, 0.32f, 0.26f}, .colour = outfit.trousers, .finish = Finish::plain});
    mesh.lathe({.profile = {{0.31f, 0.3f}, {0.25f, 0.85f}}, .colour = shirt, .sides = 6});
    mesh.ball({.at = head, .radii = vec3{0.35f}, .colour = outfit.skin, .sides = 7});
    mesh.lathe({.at = head + vec3{0, 0.12f, -0.07f},
                .profile = {{0.36f, 0}, {0.28f, 0.2f}, {0, 0.3f}},
                .colour = outfit.hair,
                .finish = Finish::plain,
                .sides = 6});
    for (const float side : art::both_sides) {
        const vec3 hand =
            cheers ? vec3{0.55f * side, 1.45f, 0.1f} : vec3{0.45f * side, 0.38f, 0.1f};
        mesh.rod({.from = {0.24f * side, 0.75f, 0},
                  .to = hand,
                  .radius = 0.1f,
                  .colour = shirt,
                  .sides = 3});
        mesh.panel(head + vec3{0.13f * side, 0.02f, 0.35f}, {0.08f, 0.12f}, palette::ink);
    }
    mesh.panel(head + vec3{0, -0.15f, 0.35f}, {0.18f, cheers ? 0.13f : 0.05f}, rgb(0x7d2438));
    return mesh.build();
}

float thrill_of(const Event& event) {
    switch (event.what) {
    case Happening::goal:
    case Happening::ring_out:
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

Crowd::Crowd(const State& state) : state_(state) {
    benday::Random random("wobble-league", "crowd", state.arena_clock - state.tick);
    for (const vec3 place : places_in_stands(state.pitch->plan)) {
        const art::Outfit outfit = art::passer_by_outfit(random);
        const int team = place.x < 0 ? 0 : 1;
        const float keenness = random.uniform(0, 1);
        if (random.percent(85)) {
            fans_.push_back({place, team, keenness, make_fan(outfit, team_colour(team), false),
                             make_fan(outfit, team_colour(team), true)});
        }
    }
}

void Crowd::advance(std::span<const Event> events) {
    constexpr float calming = 0.99f;
    for (int team = 0; team < 2; ++team) {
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
        const Placement placement{.at = fan.at + up * (cheers ? 0.3f * std::abs(beat) : 0),
                                  .yaw = -2 * fan.at.x,
                                  .pitch = -10,
                                  .roll = 4 * beat};
        // Their shadows would cost much, and fall only on each other.
        scene.things.push_back({.mesh = cheers ? fan.cheering : fan.calm,
                                .transform = placement.matrix(),
                                .is_shadow_baked = true});
    }
}

float Crowd::excitement() const {
    return std::min(std::max(excitement_[0], excitement_[1]), 1.0f);
}

} // namespace oddjobs::wobble_league
