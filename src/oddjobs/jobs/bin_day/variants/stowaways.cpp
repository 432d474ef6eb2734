#include "oddjobs/jobs/bin_day/art/special_bins.hpp"
#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/flights.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/raccoons.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"
#include "oddjobs/jobs/bin_day/variants/waylaying.hpp"

namespace oddjobs::bin_day {
namespace {

// Some bins have a pest inside, and its tail sticks out. Whack such a bin before you pick it up.

struct StowawayArt {
    explicit StowawayArt(Place place) : tail(art::make_stowaway(place == Place::village)) {}

    benday::MeshRef tail;
};

/// A pest that is whacked in its bin flies off at once.
void flush_out(State& state, Load& bin, int seat) {
    bin.contents = Contents::rubbish;
    state.announce({Happening::flushed_out, bin.position, seat});
    const int health = add_raccoon(state, bin.position).health;
    whack_raccoon(state, static_cast<int>(state.world.raccoons.size()) - 1, seat, health);
}

void spring_out(State& state, Load& bin) {
    const int seat = bin.carriers[0];
    bin.contents = Contents::rubbish;
    add_raccoon(state, bin.position);
    if (seat != none) {
        let_fly(state, seat, -state.world.truck.pose.forward);
        knock_over(state, seat, -state.world.crew[seat].facing, Happening::flushed_out);
    }
}

class Stowaways : public DayVariant<Stateless, StowawayArt> {
    void lay_out(Level& level, const std::string& seed) override {
        benday::Random random(seed, "stowaways");
        for (Spot& spot : level.spots) {
            if (spot.work == Work::bin && spot.contents == Contents::rubbish &&
                random.percent(level.tuning.twists.stowaway_percent)) {
                spot.contents = Contents::stowaway;
            }
        }
    }

    void play(State& state) override {
        World& world = state.world;
        for (Load& bin : world.loads) {
            if (bin.contents != Contents::stowaway || bin.is_hidden ||
                !play_area(world.truck.pose).contains(bin.position)) {
                continue;
            }
            if (bin.state != LoadState::standing) {
                spring_out(state, bin);
            } else if (const int seat = whacker_near(state, bin.position); seat != none) {
                flush_out(state, bin, seat);
            } else {
                const float ahead = truck_body(world.truck.pose).to_local(bin.position).x;
                world.conditions.calls.push_back(
                    {Task::flush, bin.position, 13 - std::max(ahead, -4.0f)});
            }
        }
    }

    void show(const Easel& easel, const StowawayArt& meshes) const override {
        for (const Load& bin : easel.state.world.loads) {
            if (bin.contents == Contents::stowaway && !bin.is_hidden &&
                easel.is_near(bin.position)) {
                const float phase = 1.7f * easel.seconds() + static_cast<float>(bin.spot) / 3;
                const benday::Placement wagging{.at = easel.standing(bin.position) +
                                                      benday::vec3{0, 1.3f, 0},
                                                .yaw = 15,
                                                .roll = 24 * art::wave(phase),
                                                .scale = benday::vec3{1.5f}};
                easel.put(meshes.tail, wagging.matrix());
            }
        }
    }
};

} // namespace

VariantPointer make_stowaways() {
    return std::make_unique<Stowaways>();
}

} // namespace oddjobs::bin_day
