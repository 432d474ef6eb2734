#include "oddjobs/jobs/bin_day/rules/coins.hpp"

#include "oddjobs/jobs/bin_day/rules/clearance.hpp"
#include "oddjobs/jobs/bin_day/rules/nearest.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <utility>

namespace oddjobs::bin_day {
namespace {

/// The clock picks the way that the coin goes.
void sneeze(State& state) {
    constexpr std::array<vec2, 5> landings{{{5, -5.5f}, {-7, 5}, {9, 4.5f}, {-6, -5.5f}, {1, 6}}};
    World& world = state.world;
    const benday::Pose truck = world.truck.pose;
    const vec2 wanted = truck_body(truck).to_world(landings.at(world.clock % landings.size()));
    world.coin = Coin{.from = truck.position,
                      .position = clear_place(state, truck.position, wanted, load_radius),
                      .flight = state.timer(benday::to_ticks(0.9f)),
                      .dollars = std::exchange(world.savings, 0)};
    state.announce({Happening::coin_flew, truck.position});
}

} // namespace

void sneeze_coins(State& state) {
    constexpr float grabs_within = 1.3f;
    World& world = state.world;
    if (!world.coin) {
        // A larger crew and a taller tower save faster, so they wait for more.
        const int least =
            6 * interest_on(*state.level, state.tuning().pay.work[Work::bin]) * state.level->seats;
        if (world.savings > least) {
            sneeze(state);
        }
        return;
    }
    const Coin coin = *world.coin;
    const int seat = nearest_of(world.crew, coin.position, grabs_within,
                                [](const Worker& worker) { return worker.is_up(); });
    if (seat != none && !coin.flight.is_running(world.clock)) {
        state.pay_out({Happening::coin_taken, coin.position, seat, coin.dollars});
        world.coin.reset();
    } else if (world.clock >= coin.flight.end + coin_lies_ticks) {
        world.coin.reset();
    }
}

} // namespace oddjobs::bin_day
