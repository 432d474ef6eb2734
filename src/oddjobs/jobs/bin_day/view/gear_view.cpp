#include "oddjobs/jobs/bin_day/view/gear_view.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/jobs/bin_day/rules/coins.hpp"
#include "oddjobs/jobs/bin_day/rules/time_machine.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::hop;
using benday::raised;
using benday::seconds_per_tick;

/// Over the bin: where it stands, or on the arc that every bin flies to the hopper.
vec3 wrist_for(const Arm& arm, const Load& bin, int clock) {
    constexpr float over_bin = 2.2f;
    if (!arm.has_hold) {
        return raised(bin.position, over_bin);
    }
    const float progress = bin.timer.progress(static_cast<float>(clock));
    const float arch = 0.8f + glm::distance(bin.thrown_from, bin.target.position) / 4;
    return raised(bin.position, over_bin + 1.4f + arch * hop(progress));
}

void follow_arm(GearMotion::Reach& reach, const Arm& arm, const World& world) {
    if (arm.load == none) {
        benday::ease_for_a_tick(reach.share, 0, 0.1f);
        return;
    }
    reach.target = wrist_for(arm, world.loads[arm.load], world.clock);
    reach.share = benday::ease_in_out(arm.stretch.progress(static_cast<float>(world.clock)));
}

} // namespace

void GearView::advance(const State& state) {
    const World& world = state.world;
    for (std::size_t index = 0; index < motion_.arms.size(); ++index) {
        follow_arm(motion_.arms.at(index), world.truck.arms.at(index), world);
    }

    const Cannon& cannon = world.truck.cannon;
    const bool is_spraying = cannon.fire != none && world.ending == Ending::not_yet;
    if (is_spraying) {
        motion_.cannon.target = raised(world.fires[cannon.fire].position, 0.8f);
    }
    benday::ease_for_a_tick(motion_.cannon.share, is_spraying ? 1 : 0, is_spraying ? 0.03f : 0.4f);
    const float sprayed = cannon.spray.progress(static_cast<float>(world.clock));
    motion_.jet = is_spraying ? std::min(2.5f * sprayed, 1.0f) : 0;

    benday::ease_for_a_tick(motion_.honk, 0, 0.18f);
    benday::ease_for_a_tick(motion_.jingle, 0, 0.08f);

    // A damaged machine never quite keeps still.
    motion_.pieces_lost = pieces_blown_off(state);
    const float rattle = 0.15f * static_cast<float>(motion_.pieces_lost);
    benday::ease_for_a_tick(motion_.shudder,
                            state.ledger.is_rewinding ? 1 + state.ledger.runaway : rattle, 0.08f);
    motion_.clock_turns += (state.ledger.is_rewinding ? -3 : 0.2f) * seconds_per_tick;
    for (Debris& debris : debris_) {
        ++debris.age;
    }
}

void GearView::react(const State& state, const Event& event) {
    if (event.what == Happening::honked) {
        motion_.honk = 1;
    } else if (event.what == Happening::piece_blew_off) {
        debris_.push_back({pieces_blown_off(state) - 1, raised(event.position, 4.5f)});
    }
    if (event.pay > 0 || event.what == Happening::coin_flew) {
        motion_.jingle = 1;
    }
}

void GearView::draw(Scene& scene, const Glimpse& glimpse, const art::LorryPose& truck) const {
    models_.add_to_truck(scene, glimpse.state.level->extras.truck, truck, {}, motion_);
    for (const Debris& debris : debris_) {
        draw_debris(scene, debris, glimpse.blend);
    }
    if (const std::optional<Coin>& coin = glimpse.now().coin;
        coin && glimpse.now().ending == Ending::not_yet) {
        draw_coin(scene, glimpse, *coin);
    }
}

/// It twirls where it has landed, and shrinks away as its time runs out.
void GearView::draw_coin(Scene& scene, const Glimpse& glimpse, const Coin& coin) const {
    constexpr float shrinking_ticks = 90;
    const float flown = coin.flight.progress(glimpse.clock());
    const float left = static_cast<float>(coin.flight.end + coin_lies_ticks) - glimpse.clock();
    const vec2 position = glm::mix(coin.from, coin.position, flown);
    const float height =
        std::lerp(4.5f, 1.1f, flown) + 3 * hop(flown) + 0.15f * art::wave(glimpse.seconds);
    const benday::Placement placement{.at = raised(position, height),
                                      .yaw = 15 + 50 * art::wave(glimpse.seconds),
                                      .pitch = -35,
                                      .scale =
                                          vec3{std::clamp(left / shrinking_ticks, 0.3f, 1.0f)}};
    art::add_part(scene, coin_, placement.matrix(), {.silhouette = silhouette_of(palette::yellow)});
    scene.blobs.push_back({glimpse.standing(position), 0.5f});
}

/// A piece tumbles high toward the camera, bounces once and lies there.
void GearView::draw_debris(Scene& scene, const Debris& debris, float blend) const {
    constexpr float flight_ticks = 70;
    constexpr float lying_height = 0.55f;
    const float flights = (static_cast<float>(debris.age) + blend) / flight_ticks;
    const float flown = std::min(flights, 1.0f);
    const float aside = debris.piece % 2 == 0 ? -6 : 6;
    vec3 at = debris.from + raised(screen_right * aside - screen_up * 4.0f) * flown;
    at.y = std::lerp(debris.from.y, lying_height, flown) + 3 * hop(flown) + hop(3 * (flights - 1));
    const benday::Placement placement{
        .at = at, .yaw = 200 * flown, .pitch = 630 * flown, .scale = vec3{1.3f}};
    art::add_part(scene, models_.loose_piece(debris.piece), placement.matrix());
}

} // namespace oddjobs::bin_day
