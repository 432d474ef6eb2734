#include "oddjobs/jobs/sundae_drive/view/sights_view.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/sundae_drive/art/sites/party.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"
#include "oddjobs/jobs/sundae_drive/rules/pitches.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/quarters.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/surface.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::Placement;
using benday::raised;
using benday::Surface;

/// A white stroke on the ground, 1 m each way.
MeshRef make_dash() {
    benday::MeshBuilder mesh;
    mesh.patch(benday::rectangle_points(vec2{-0.5f}, vec2{0.5f}), 0, palette::white);
    return mesh.build();
}

} // namespace

SightsView::SightsView()
    : gull_(art::make_gull()), ball_(art::make_giant_ball()), dash_(make_dash()) {}

void SightsView::advance(const State& state) {
    ++ticks_calling_;
    std::erase_if(parties_,
                  [&](const Party& party) { return state.city.block(party.chunk) == nullptr; });
    const Order* order = open_order(state, OrderKind::party);
    if (order != nullptr && state.city.block(order->chunk) != nullptr &&
        std::ranges::count(parties_, order->chunk, &Party::chunk) == 0) {
        parties_.push_back({order->chunk});
    }
    if (state.ball && state.ball->ticks_in_goal == 0 &&
        !benday::within(state.ball->velocity, {}, 0.05f)) {
        const vec2 rolled = state.ball->velocity * benday::seconds_per_tick;
        const vec3 axis = raised(-benday::right_of(benday::direction_of(state.ball->velocity)));
        ball_turn_ =
            glm::rotate(benday::mat4{1}, glm::length(rolled) / ball_radius, axis) * ball_turn_;
    }
}

void SightsView::react(const Event& event) {
    if (event.what == Happening::jingled || event.what == Happening::shouted) {
        ticks_calling_ = 0;
        is_shout_ = event.what == Happening::shouted;
    }
}

void SightsView::draw(Scene& scene, const Glimpse& glimpse) {
    draw_parties(scene, glimpse);
    draw_gulls(scene, glimpse);
    draw_call(scene, glimpse);
    draw_slide_mark(scene, glimpse);
    if (const std::optional<Ball>& ball = glimpse.state.ball) {
        const vec3 foot = glimpse.standing(
            ball->position + offset_between(glimpse.state.city.origin(), ball->chunk));
        art::add_part(scene, ball_,
                      Placement{.at = foot + vec3{0, ball_radius, 0}}.matrix() * ball_turn_);
        scene.blobs.push_back({foot, ball_radius});
    }
}

void SightsView::draw_parties(Scene& scene, const Glimpse& glimpse) {
    for (Party& party : parties_) {
        const Block* block = glimpse.state.city.block(party.chunk);
        if (block == nullptr || !block->green) {
            continue;
        }
        if (!party.solid) {
            art::city::Sketch sketch;
            benday::Random random = glimpse.state.city.roads().random(party.chunk, "party");
            add_party(sketch, style_of(block->region), random);
            party.solid = sketch.solid.build();
            party.lit = sketch.lit.build();
        }
        const Footprint& green = *block->green;
        const benday::mat4 there =
            Placement{.at = raised(glimpse.state.city.offset_of(*block))}.matrix() *
            onto_slope(*block, green.centre) *
            Placement{.at = raised(green.centre, land_height),
                      .yaw = benday::yaw_toward(green.forward)}
                .matrix();
        art::add_part(scene, party.solid, there);
        art::add_part(scene, party.lit, there, {.surface = Surface::glowing});
    }
}

void SightsView::draw_gulls(Scene& scene, const Glimpse& glimpse) const {
    constexpr int flock = 4;
    for (const auto& block : glimpse.state.city.blocks()) {
        if (block->site != Site::seafront || !block->pitch) {
            continue;
        }
        const vec2 middle = block->pitch->pose.position + glimpse.state.city.offset_of(*block);
        for (int bird = 0; bird < flock; ++bird) {
            const auto index = static_cast<float>(bird);
            const vec2 out = turned({1, 0}, (26 + 4 * index) * glimpse.seconds + 95 * index);
            const vec3 at = raised(middle + out * (8 + 2.5f * index), 6.5f + index);
            if (glimpse.frustum.touches({at - 2.0f, at + 2.0f})) {
                art::add_gull(
                    scene, gull_,
                    {.at = at, .yaw = benday::yaw_toward(benday::right_of(out)), .roll = 20},
                    1.6f * glimpse.seconds + 0.3f * index);
            }
        }
    }
}

/// A ring of dashes spreads from the truck to where it can just be heard, again and again.
void SightsView::draw_call(Scene& scene, const Glimpse& glimpse) const {
    constexpr int dashes = 28;
    constexpr int spreading_ticks = 60;
    constexpr int between_rings = 200;
    const State& state = glimpse.state;
    const float life =
        (static_cast<float>(ticks_calling_ % between_rings) + glimpse.blend) / spreading_ticks;
    if (!state.truck.plays_jingle || life > 1) {
        return;
    }
    const bool is_shout = is_shout_ && ticks_calling_ < between_rings;
    const float reach = is_shout ? state.tuning.gadgets.megaphone_reach
                                 : jingle_reach(state.progress, state.tuning);
    const float radius = reach * (1 - (1 - life) * (1 - life));
    for (int dash = 0; dash < dashes; ++dash) {
        const vec2 out = turned({1, 0}, 360.0f * dash / dashes);
        const Placement placement{
            .at = over_ground(state, state.truck.body.position + out * radius, 0.4f),
            .yaw = benday::yaw_toward(out),
            .scale = {0.12f * radius, 1, 0.45f * (1 - life * life)}};
        art::add_part(scene, dash_, placement.matrix(),
                      {.surface = Surface::glowing,
                       .flash = is_shout ? palette::yellow : art::material::pink});
    }
}

/// A bar across the lane, which turns green while the handbrake would stop the truck on the spot.
void SightsView::draw_slide_mark(Scene& scene, const Glimpse& glimpse) const {
    const State& state = glimpse.state;
    const benday::Vehicle& truck = state.truck.body;
    const std::optional<Footprint> bay = bay_to_slide_to(state);
    if (!bay) {
        return;
    }
    // In the order of the grades.
    constexpr std::array colours{palette::white, palette::white, palette::yellow, palette::mint};
    const vec2 end = truck.position + truck.forward * sliding_metres(state);
    const Placement placement{.at = glimpse.standing(end) + vec3{0, 0.25f, 0},
                              .yaw = benday::yaw_toward(truck.forward),
                              .scale = {10, 1, 1.3f}};
    art::add_part(scene, dash_, placement.matrix(),
                  {.surface = Surface::glowing, .flash = colours.at(grade_of(*bay, end, true))});
}

} // namespace oddjobs::sundae_drive
