#include "oddjobs/jobs/bin_day/variants/lobs.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/jobs/bin_day/art/muck.hpp"
#include "oddjobs/jobs/bin_day/art/rivals.hpp"
#include "oddjobs/jobs/bin_day/art/rubbish.hpp"
#include "oddjobs/jobs/bin_day/art/special_bins.hpp"
#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/fires.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/raccoons.hpp"
#include "oddjobs/jobs/bin_day/rules/ticking.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/view/ground_marks.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

constexpr float landing_radius = 1.1f;

void come_down_on(State& state, const Lob& lobbed) {
    knock_over_all_near(state, lobbed.to, landing_radius, Happening::bowled);
    state.announce({Happening::landed, lobbed.to});
    switch (lobbed.missile) {
    case Missile::bin:
        add_bin(state.world, lobbed.to, Contents::rubbish);
        break;
    case Missile::ticking_bin:
        light_fuse(state, state.world.loads[add_bin(state.world, lobbed.to, Contents::ticking)]);
        break;
    case Missile::pest:
        add_raccoon(state, lobbed.to);
        break;
    case Missile::fire_pot:
        start_fire(state, lobbed.to, benday::direction_of(lobbed.to - lobbed.from));
        break;
    }
}

} // namespace

void lob(State& state, std::vector<Lob>& lobs, Missile missile, vec2 from, vec2 to) {
    constexpr int flight_ticks = benday::to_ticks(1.5f);
    const benday::Pose truck = state.world.truck.pose;
    const vec2 off_truck = truck_body(truck).push_out(to, 2 * landing_radius);
    lobs.push_back({missile, from,
                    state.town().keep_clear(truck.position, off_truck, landing_radius),
                    state.timer(flight_ticks)});
    state.announce({Happening::lobbed, from});
}

void land_lobs(State& state, std::vector<Lob>& lobs) {
    const int clock = state.world.clock;
    for (const Lob& lobbed : lobs) {
        if (lobbed.flight.is_running(clock)) {
            state.world.conditions.zones.push_back({ZoneKind::danger, {lobbed.to}, landing_radius});
        } else {
            come_down_on(state, lobbed);
        }
    }
    std::erase_if(lobs, [&](const Lob& lobbed) { return !lobbed.flight.is_running(clock); });
}

int count_about(const World& world, const std::vector<Lob>& lobs, Missile missile) {
    const Footprint area = play_area(world.truck.pose);
    const auto count = [&](const auto& all, const auto& is_wanted) {
        const auto landed = std::ranges::count_if(
            all, [&](const auto& each) { return is_wanted(each) && area.contains(each.position); });
        return static_cast<int>(landed + std::ranges::count(lobs, missile, &Lob::missile));
    };
    switch (missile) {
    case Missile::bin:
        return count(world.loads, [](const Load& load) { return load.is_waiting_bin(); });
    case Missile::ticking_bin:
        return count(world.loads, [](const Load& load) { return load.fuse.is_lit; });
    case Missile::pest:
        return count(world.raccoons, [](const Raccoon& raccoon) { return raccoon.is_at_large(); });
    case Missile::fire_pot:
        break;
    }
    return count(world.fires, [](const Fire& fire) { return fire.state == FireState::burning; });
}

LobArt::LobArt(Place place)
    : place_(place), ring_(make_ring(landing_radius, palette::red)),
      bin_((place == Place::village ? art::make_barrel : art::make_bin)(art::BinLook::full)),
      ticking_bin_(art::make_ticking_bin(place == Place::village)),
      fire_pot_(art::make_fire_pot()) {}

void LobArt::show(const Easel& easel, const std::vector<Lob>& lobs) const {
    constexpr float launch_height = 4;
    constexpr float arch = 6;
    for (const Lob& lobbed : lobs) {
        const float progress = lobbed.flight.progress(easel.clock());
        const benday::Placement flying{
            .at = benday::raised(glm::mix(lobbed.from, lobbed.to, progress),
                                 launch_height * (1 - progress) + arch * benday::hop(progress)),
            .yaw = benday::yaw_toward(lobbed.to - lobbed.from),
            .pitch = 360 * progress};
        const art::PestPose pest{.at = flying.at, .yaw = flying.yaw, .tumble = flying.pitch};
        add_ground_mark(easel.scene, ring_, lobbed.to, 0, 1.8f - 0.8f * progress);
        if (lobbed.missile == Missile::pest && place_ == Place::village) {
            art::add_goose(easel.scene, goose_, pest, {});
        } else if (lobbed.missile == Missile::pest) {
            art::add_raccoon(easel.scene, raccoon_, pest, {});
        } else if (lobbed.missile == Missile::fire_pot) {
            easel.put(fire_pot_, flying.matrix());
        } else {
            easel.put(lobbed.missile == Missile::bin ? bin_ : ticking_bin_, flying.matrix());
        }
    }
}

} // namespace oddjobs::bin_day
