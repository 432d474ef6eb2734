#include "oddjobs/jobs/bin_day/view/load_view.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/figure_pose.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/art/gear.hpp"
#include "oddjobs/jobs/bin_day/art/muck.hpp"
#include "oddjobs/jobs/bin_day/art/rubbish.hpp"
#include "oddjobs/jobs/bin_day/art/special_bins.hpp"
#include "oddjobs/jobs/bin_day/rules/aiming.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/streak.hpp"
#include "oddjobs/jobs/bin_day/rules/ticking.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/rules/whacks.hpp"
#include "oddjobs/jobs/bin_day/view/ground_marks.hpp"

#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::hop;
using benday::Placement;
using benday::yaw_toward;

constexpr float overhead = 2.15f;
constexpr float hopper_height = 1.7f;

float resting_yaw(const Level& level, const Load& load) {
    if (load.kind == LoadKind::sofa) {
        return yaw_toward(-benday::right_of(load.axis));
    }
    if (load.spot == none) {
        return 0;
    }
    // No two bins are put out quite straight.
    const int askew = load.kind == LoadKind::bin ? load.spot * 37 % 41 - 20 : 0;
    return yaw_toward(direction(level.spots[load.spot].facing)) + static_cast<float>(askew);
}

Placement in_hands(const Glimpse& glimpse, const Load& load, float yaw) {
    const int seat = load.carriers[0];
    const Worker& worker = glimpse.now().crew[seat];
    const float progress = worker.busy.progress(glimpse.clock());
    const Placement feet{.at = glimpse.worker(seat), .yaw = yaw};
    const float sway = std::sin(glimpse.seconds * 13) * glm::length(worker.velocity);

    if (load.kind == LoadKind::bucket) {
        const float slosh = worker.doing == Doing::splashing ? hop(progress) : 0;
        const vec3 at = benday::transform_point(feet.matrix(), {0, 0.55f + 0.5f * slosh, 0.9f});
        return {.at = at, .yaw = yaw, .pitch = 100 * slosh, .roll = sway};
    }
    const float lifted = worker.doing == Doing::lifting ? benday::overshoot(progress) : 1;
    const vec3 offset{0, overhead * lifted, 0.9f * (1 - lifted)};
    return {.at = benday::transform_point(feet.matrix(), offset),
            .yaw = yaw,
            .pitch = -12 * lifted,
            .roll = 1.5f * sway};
}

/// Spins about its own middle, so it is raised or lowered as it turns over.
Placement tumbling(vec3 middle, float yaw, float pitch, float half_height) {
    Placement placement{.at = middle, .yaw = yaw, .pitch = pitch};
    placement.at = benday::transform_point(placement.matrix(), {0, -half_height, 0});
    return placement;
}

/// It spins along the ground, and hops up at the end.
Placement in_slide(const Glimpse& glimpse, const Load& load, vec2 position) {
    constexpr float hopping_metres = 2.6f;
    const float left = glm::distance(position, load.target.position);
    const float hopped =
        load.target.kind == TargetKind::ground ? 0 : std::max(1 - left / hopping_metres, 0.0f);
    return {.at = glimpse.standing(position) + vec3{0, hopper_height * hopped + hop(hopped), 0},
            .yaw = 140 * left,
            .roll = 8 + 120 * hopped};
}

Placement in_flight(const Glimpse& glimpse, const Load& load, vec2 position) {
    const float progress = load.timer.progress(glimpse.clock());
    const float distance = glm::distance(load.thrown_from, load.target.position);
    const bool is_bin = load.kind == LoadKind::bin;
    const float half_height = is_bin ? 0.65f : 0.3f;
    const float in_hand = is_bin ? overhead : 1;
    const float start = load.flight == Flight::thrown ? in_hand : 0;
    float end = load.target.kind == TargetKind::mate ? in_hand : 0.2f;
    float spin = 360;
    if (load.target.kind == TargetKind::hopper || load.target.kind == TargetKind::chute ||
        load.target.kind == TargetKind::rival) {
        end = hopper_height;
        spin = 180;
    }
    constexpr float toss_height = 3.5f;
    const bool is_toss = load.target.kind == TargetKind::mate &&
                         load.target.index == load.thrower && load.flight == Flight::thrown;
    const float arch = is_toss ? toss_height : 0.8f + distance / 4;
    const float height = std::lerp(start, end, progress) + hop(progress) * arch;
    const float yaw = yaw_toward(load.target.position - load.thrown_from);
    return tumbling(benday::raised(position, height + half_height), yaw, spin * progress,
                    half_height);
}

Placement spat_out(const Glimpse& glimpse, const Load& load, vec2 position) {
    constexpr float half_height = 0.65f;
    const float progress = load.timer.progress(glimpse.clock());
    const float height = std::lerp(hopper_height, 0.14f, progress) + 3 * hop(progress);
    const float yaw = resting_yaw(*glimpse.state.level, load);
    return tumbling(benday::raised(position, height + half_height), yaw, 180 + 180 * progress,
                    half_height);
}

/// Degrees by which a bin rocks where it stands: in a gust, or for what is in it.
float fidget_of(const Glimpse& glimpse, const Load& load) {
    const bool is_alive = load.contents == Contents::stowaway || load.contents == Contents::ticking;
    const bool is_blown = glimpse.now().conditions.drift != vec2{} && load.kind == LoadKind::bin;
    const float phase = glimpse.seconds + static_cast<float>(load.spot) / 7;
    return is_blown || (is_alive && art::wave(phase * 0.7f) > 0) ? 9 * art::wave(5 * phase) : 0;
}

/// A lit bin blinks ever faster as it gets near to going off.
Colour fuse_flash(const World& world, const Load& load, bool may_blink) {
    const int ticks = load.fuse.is_lit ? std::max(ticks_to_blow(world, load), 0) : 0;
    const int period = ticks < benday::ticks_per_second ? 4 : 12;
    const bool is_lit = may_blink ? ticks / period % 2 == 1 : ticks > 0;
    return is_lit ? with_opacity(palette::yellow, 0.75f) : Colour{};
}

Placement placement_of(const Glimpse& glimpse, int index, const CrewView& crew) {
    const Load& load = glimpse.now().loads[index];
    const bool was_so =
        index < std::ssize(glimpse.before.loads) && glimpse.before.loads[index].state == load.state;
    const vec2 position = was_so
                              ? glimpse.between(glimpse.before.loads[index].position, load.position)
                              : load.position;
    Placement resting{.at = glimpse.standing(position),
                      .yaw = resting_yaw(*glimpse.state.level, load)};
    switch (load.state) {
    case LoadState::carried:
        if (load.is_heavy()) {
            resting.at.y += 0.45f;
            resting.roll = 3 * std::sin(glimpse.seconds * 11);
            return resting;
        }
        return in_hands(glimpse, load, crew.yaw(load.carriers[0]));
    case LoadState::thrown:
        return (load.flight == Flight::sliding ? in_slide : in_flight)(glimpse, load, position);
    case LoadState::going_home:
        return spat_out(glimpse, load, position);
    case LoadState::done: {
        // It lands with a squash.
        constexpr float settling_ticks = 12;
        const float squash =
            0.25f * hop((glimpse.clock() - static_cast<float>(load.timer.end)) / settling_ticks);
        resting.scale = {1 + squash, 1 - squash, 1 + squash};
        return resting;
    }
    default:
        resting.roll = fidget_of(glimpse, load);
        return resting;
    }
}

/// Where a worker's `attack` would send a load or a mate, if it would.
std::optional<Target> aim_of(const State& state, int seat) {
    const Load* held = load_held(state.world, seat);
    if (can_throw(state, seat) && (held == nullptr || held->full)) {
        return throw_target(state, seat);
    }
    if (const Whack whack = whack_for(state, seat);
        held == nullptr && whack.victim == Victim::bin) {
        return target_for(state, seat, state.world.loads[whack.index]);
    }
    return std::nullopt;
}

Colour colour_of(const Load& load) {
    switch (load.kind) {
    case LoadKind::bin:
        return palette::glass;
    case LoadKind::skip:
    case LoadKind::sofa:
        return palette::orange;
    default:
        return palette::water;
    }
}

} // namespace

LoadView::LoadView(Place place)
    : full_bucket_(art::make_bucket(true)), empty_bucket_(art::make_bucket(false)),
      warning_ring_(make_ring(1, palette::orange)),
      stretched_spring_(art::make_stretched_spring()) {
    const bool is_old = place == Place::village;
    const auto make_bin = is_old ? art::make_barrel : art::make_bin;
    const auto make_skip = is_old ? art::make_muck_cart : art::make_skip;
    const MeshRef ordinary = make_bin(art::BinLook::full);
    full_bins_ = {ordinary,
                  art::make_glass_bin(is_old),
                  art::make_paper_bin(is_old),
                  art::make_prize_bin(is_old),
                  art::make_ticking_bin(is_old),
                  ordinary};
    emptied_bin_ = make_bin(art::BinLook::emptied);
    spilled_bin_ = make_bin(art::BinLook::spilled);
    full_skip_ = make_skip(true);
    emptied_skip_ = make_skip(false);
    sofa_ = art::make_sofa(is_old);
    for (const Colour colour : palette::seats) {
        aiming_rings_.push_back(make_ring(1, colour));
    }
}

void LoadView::draw(Scene& scene, const Glimpse& glimpse, const CrewView& crew,
                    benday::SeatSet people) const {
    constexpr float in_sight = 60;
    const World& world = glimpse.now();
    for (int index = 0; index < std::ssize(world.loads); ++index) {
        const Load& load = world.loads[index];
        const bool is_on_rack = load.kind == LoadKind::bucket && load.state == LoadState::done;
        const bool is_in_air =
            load.state == LoadState::thrown || load.state == LoadState::going_home;
        const bool would_hang = is_in_air && glimpse.gathered > 0;
        if (is_on_rack || would_hang || load.is_hidden || load.state == LoadState::gone ||
            !benday::within(load.position, world.truck.pose.position, in_sight)) {
            continue;
        }
        const Placement placement = placement_of(glimpse, index, crew);
        const bool is_needed = load.full || load.kind == LoadKind::bucket;
        scene.things.push_back({.mesh = mesh_of(load),
                                .transform = placement.matrix(),
                                .flash = fuse_flash(world, load, glimpse.flashes),
                                .silhouette = is_needed ? silhouette_of(colour_of(load)) : Colour{},
                                .fades_cards = false});
        if (load.state == LoadState::thrown && load.flight == Flight::snatched) {
            const vec3 chest = glimpse.worker(load.thrower) + vec3{0, 1.2f, 0};
            art::add_part(scene, stretched_spring_, art::reaching(chest, placement.at));
        }
        if (load.state != LoadState::carried) {
            scene.blobs.push_back({glimpse.standing(load.position), load.is_heavy() ? 1.2f : 0.6f});
        }
        if (people.any() && is_being_left(world, load)) {
            add_ground_mark(scene, warning_ring_, load.position, 0,
                            1.3f + 0.2f * art::wave(3 * glimpse.seconds));
        }
    }
    draw_aims(scene, glimpse, people);
}

void LoadView::draw_aims(Scene& scene, const Glimpse& glimpse, benday::SeatSet people) const {
    const World& world = glimpse.now();
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        if (const std::optional<Target> target =
                people[seat] ? aim_of(glimpse.state, seat) : std::nullopt) {
            const float size = target->kind == TargetKind::ground
                                   ? 0.45f
                                   : 1.6f + 0.12f * std::sin(glimpse.seconds * 12);
            add_ground_mark(scene, aiming_rings_[seat], target->position, 0, size);
        }
    }
}

const MeshRef& LoadView::mesh_of(const Load& load) const {
    switch (load.kind) {
    case LoadKind::skip:
        return load.full ? full_skip_ : emptied_skip_;
    case LoadKind::bucket:
        return load.full ? full_bucket_ : empty_bucket_;
    case LoadKind::sofa:
        return sofa_;
    case LoadKind::bin:
        break;
    }
    if (!load.full) {
        return emptied_bin_;
    }
    // A special bin keeps its looks, since they say what to do with it.
    const bool lies_open = load.state == LoadState::spilled && load.contents == Contents::rubbish;
    return lies_open ? spilled_bin_ : full_bins_.at(static_cast<std::size_t>(load.contents));
}

} // namespace oddjobs::bin_day
