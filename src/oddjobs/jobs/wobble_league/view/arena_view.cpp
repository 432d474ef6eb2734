#include "oddjobs/jobs/wobble_league/view/arena_view.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/modelling.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"

namespace oddjobs::wobble_league {
namespace {

using benday::Thing;

constexpr int puffing_ticks = 16;

benday::MeshRef make_ring() {
    const int sides = static_cast<int>(ring_corners().size());
    art::MeshBuilder mesh;
    mesh.lathe({.profile = {{ring_radius + 0.12f, 0}, {ring_radius, ring_height}},
                .colour = benday::rgb(0xd9975a),
                .sides = sides,
                .smooth = false});
    float height = ring_height;
    const auto add_disc = [&](float radius, Colour colour) {
        height += art::coat / 2;
        mesh.patch(benday::circle_points({}, radius, sides), height, colour);
    };
    add_disc(ring_radius, palette::yellow);
    add_disc(ring_radius - 0.4f, palette::orange);
    add_disc(ring_radius - 0.55f, art::material::sand);
    add_disc(1.1f, palette::paper);
    for (const int team : {0, 1}) {
        const float x = team == 0 ? -1.6f : 1.6f;
        art::add_stripe(mesh, {x, -1}, {x, 1}, 0.22f, height, team_colour(team));
    }
    return mesh.build();
}

} // namespace

ArenaView::ArenaView(const State& state, const std::filesystem::path& cache)
    : state_(state), scenery_(*state.pitch, state.fixture.sport),
      setting_(std::move(scenery_.setting), cache), coats_(state.paint.begin(), state.paint.end()),
      ring_(make_ring()), before_(stances()), now_(before_),
      ticks_since_bump_(state.bumpers.size(), puffing_ticks) {}

std::vector<benday::Stance> ArenaView::stances() const {
    std::vector<benday::Stance> all(state_.pitch->surfaces.size());
    for (std::size_t surface = 0; surface < all.size(); ++surface) {
        all[surface] = state_.stance_of(surface);
    }
    return all;
}

void ArenaView::advance(std::span<const Event> events) {
    before_ = std::exchange(now_, stances());
    for (std::size_t index = 0; index < ticks_since_bump_.size(); ++index) {
        const Bumper& bumper = state_.pitch->plan.bumpers[index];
        ++ticks_since_bump_[index];
        for (const Event& event : events) {
            if (event.what == Happening::bumped &&
                glm::distance(event.at, bumper.centre) < 2 * bumper.radius) {
                ticks_since_bump_[index] = 0;
            }
        }
    }
}

void ArenaView::draw(benday::Scene& scene, float blend) {
    scene.look.wet_paint.colours = {team_colour(0), team_colour(1)};
    scene.look.waves.ripple = 0.4f;
    scene.look.waves.wave_metres = 1.4f;
    scene.look.waves.foam_depth = 0.2f;

    const std::span<Thing> fixed = setting_.draw(scene);
    for (std::size_t surface = 0; surface < Pitch::first_mover && !coats_.empty(); ++surface) {
        fixed[surface].paint = coats_[surface].picture();
    }
    scene.things.insert(scene.things.end(), scenery_.unbaked.begin(), scenery_.unbaked.end());
    if (!state_.pools.empty()) {
        scene.probe = benday::Probe{.at = {0, 1, 3}, .sky = palette::glass};
    }
    scene.things.push_back(
        {.mesh = scenery_.fittings[Pitch::floor], .surface = benday::Surface::ground});
    if (state_.fixture.sport == Sport::sumo) {
        draw_ring(scene);
    }
    draw_movers(scene, blend);
    draw_bumpers(scene, blend);
}

/// In sudden death a smaller ring closes in on top of it, and the rest turns dark.
void ArenaView::draw_ring(benday::Scene& scene) const {
    constexpr float clear_of_rest = 0.03f;
    Thing ring{.mesh = ring_, .surface = benday::Surface::ground};
    if (state_.is_sudden_death()) {
        const float share = state_.rope_radius() / ring_radius;
        const benday::Placement closing{.at = up * clear_of_rest, .scale = {share, 1, share}};
        art::add_part(scene, ring_, closing.matrix(), ring);
        ring.flash = with_opacity(palette::road, 0.85f);
    }
    scene.things.push_back(ring);
}

void ArenaView::draw_movers(benday::Scene& scene, float blend) {
    for (std::size_t surface = Pitch::first_mover; surface < now_.size(); ++surface) {
        const benday::mat4 transform = mix(before_[surface], now_[surface], blend).matrix();
        scene.things.push_back({.mesh = scenery_.surfaces[surface],
                                .transform = transform,
                                .paint = coats_.empty() ? nullptr : coats_[surface].picture()});
        scene.things.push_back({.mesh = scenery_.fittings[surface], .transform = transform});
    }
}

void ArenaView::draw_bumpers(benday::Scene& scene, float blend) const {
    for (std::size_t index = 0; index < ticks_since_bump_.size(); ++index) {
        const Bumper& bumper = state_.pitch->plan.bumpers[index];
        const float since = static_cast<float>(ticks_since_bump_[index]) + blend;
        const float size = bumper.radius * (1 + 0.35f * benday::hop(since / puffing_ticks));
        const benday::Placement placement{.at = bumper.centre, .scale = vec3{size}};
        scene.things.push_back({.mesh = scenery_.bumper, .transform = placement.matrix()});
        scene.blobs.push_back({raised(on_ground(bumper.centre)), size});
    }
}

Colour ArenaView::distance() const {
    return scenery_.distance;
}

void ArenaView::foresee(benday::Scene& scene) const {
    setting_.foresee(scene);
}

benday::Oven& ArenaView::oven() {
    return setting_.oven();
}

} // namespace oddjobs::wobble_league
