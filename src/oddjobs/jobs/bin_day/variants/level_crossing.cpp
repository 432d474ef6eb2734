#include "benday/core/easing.hpp"
#include "oddjobs/jobs/bin_day/art/town_hazards.hpp"
#include "oddjobs/jobs/bin_day/level/sites.hpp"
#include "oddjobs/jobs/bin_day/rules/flights.hpp"
#include "oddjobs/jobs/bin_day/rules/streak.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/finale.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"
#include "oddjobs/jobs/bin_day/variants/waylaying.hpp"
#include "oddjobs/jobs/bin_day/view/ground_marks.hpp"

namespace oddjobs::bin_day {
namespace {

// Long trains cut the street in two, and the truck waits for them. The first at each crossing
// flings its bins out on both sides, so the crew must split up before the booms fall, and catch
// them.

constexpr int crossings_a_day = 3;
constexpr int ringing_ticks = benday::to_ticks(3.7f);
constexpr int train_vehicles = 11;
constexpr float vehicle_length = 5.8f;
constexpr float train_length = train_vehicles * vehicle_length;
constexpr float train_speed = 12;
constexpr float tunnel_depth = 18; ///< From the street's middle to where a vehicle is out of sight.
constexpr float rails_half_width = 1.25f;
constexpr int passing_ticks = benday::to_ticks((train_length + 2 * tunnel_depth) / train_speed);

constexpr int waves_of_parcels = 2;
constexpr float ring_radius = 1.3f;

/// A bin from the train. Its ring shows from `timer.start`, and it is flung at `timer.end`.
struct Parcel {
    vec2 landing{};
    Timer timer;
    int load = none; ///< Once it is in the air.

    BENDAY_FIELDS(landing, timer, load);
};

struct Crossing {
    Footprint rails; ///< Its `forward` runs along the street.
    Timer closed;
    float way = 1; ///< To the street's right or left.
    int trains = 0;
    std::vector<Parcel> parcels;

    /// Metres from the street's middle to the engine's front, along the train's way.
    float front_at(float clock) const {
        const float ticks = clock - static_cast<float>(closed.start + ringing_ticks);
        return ticks * train_speed * benday::seconds_per_tick - tunnel_depth;
    }

    vec2 heading() const {
        return benday::right_of(rails.forward) * way;
    }

    BENDAY_FIELDS(rails, closed, way, trains, parcels);
};

struct RailwayArt : art::Railway {
    explicit RailwayArt(Place /*place*/) : art::Railway(art::make_railway()) {}

    benday::MeshRef ring = make_ring(ring_radius, palette::mint);
};

/// The first train is timed to stop the truck, and more follow until the truck is well past.
bool is_train_due(const State& state, const Crossing& crossing) {
    constexpr float stopping_room = 1.5f;
    const World& world = state.world;
    if (crossing.trains == 0) {
        return is_truck_before(world, crossing.rails, 9);
    }
    const bool is_clear =
        !truck_body(world.truck.pose).overlaps(crossing.rails.grown(stopping_room));
    return is_clear && play_area(world.truck.pose).contains(crossing.rails.centre) &&
           world.clock >= crossing.closed.end + state.tuning().twists.train_gap_ticks;
}

void run_train(State& state, const Crossing& crossing) {
    World& world = state.world;
    const float front = crossing.front_at(static_cast<float>(world.clock));
    const Footprint train{crossing.rails.centre + crossing.heading() * (front - train_length / 2),
                          crossing.heading(),
                          {train_length / 2, rails_half_width}};
    if (world.clock == crossing.closed.start + ringing_ticks) {
        state.announce({Happening::train_whistled, crossing.rails.centre});
    }
    if (is_truck_before(world, crossing.rails, 3.5f)) {
        hold_truck(world, 0);
    }
    run_down(state, train);
    world.conditions.zones.push_back({.kind = ZoneKind::solid, .area = train});
    world.conditions.zones.push_back(
        {.kind = ZoneKind::danger, .area = train, .velocity = crossing.heading() * train_speed});
}

/// Each seat gets two parcels, one after the other and on opposite sides of the street. Every
/// second seat's are beyond the line. They land where no work is ever laid.
void pack_parcels(const State& state, Crossing& crossing) {
    constexpr std::array<Timer, waves_of_parcels> waves{
        Timer{0, ringing_ticks + benday::to_ticks(1.8f)},
        Timer{ringing_ticks + benday::to_ticks(3), ringing_ticks + benday::to_ticks(6)}};
    constexpr vec2 by_cab{7.4f, 5.2f};
    constexpr vec2 beyond_line{-4.2f, 2.4f};
    const float near =
        std::copysign(1.0f, crossing.rails.to_local(state.world.truck.pose.position).x);
    for (int wave = 0; wave < waves_of_parcels; ++wave) {
        const Timer timer{state.world.clock + waves.at(wave).start,
                          state.world.clock + waves.at(wave).end};
        for (int seat = 0; seat < state.level->seats; ++seat) {
            const vec2 sides{near, art::both_sides.at((seat / 2 + wave) % 2)};
            const vec2 wanted =
                crossing.rails.to_world((seat % 2 == 0 ? by_cab : beyond_line) * sides);
            crossing.parcels.push_back(
                {state.town().keep_clear(crossing.rails.centre, wanted, load_radius), timer});
        }
    }
}

/// Returns whether it has come down: into someone's hands, or in pieces.
bool deliver_parcel(State& state, const Crossing& crossing, Parcel& parcel) {
    constexpr int flight_ticks = benday::to_ticks(1.2f);
    constexpr float worth_dropping_all = 50;
    World& world = state.world;
    if (world.clock == parcel.timer.end) {
        parcel.load = static_cast<int>(world.loads.size());
        world.loads.push_back({.position = crossing.rails.to_world(
                                   {0, crossing.rails.to_local(parcel.landing).y / 2})});
        send_flying(state, parcel.load, {.position = parcel.landing}, flight_ticks);
        state.announce({Happening::lobbed, world.loads.back().position});
    }
    if (parcel.load == none || world.clock < parcel.timer.end + flight_ticks) {
        if (world.clock >= parcel.timer.start) {
            world.conditions.calls.push_back({Task::field, parcel.landing, worth_dropping_all});
        }
        return false;
    }
    Load& bin = world.loads[parcel.load];
    if (bin.state == LoadState::carried) {
        world.tally.feats.back() += state.level->incentives.back().aim == Aim::catches ? 1 : 0;
        state.announce(
            {Happening::fielded, bin.position, bin.carriers[0], state.tuning().pay.fielded});
    } else if (bin.lies()) {
        destroy_bin(state, bin);
    }
    return true;
}

void show_train(const Easel& easel, const art::Railway& meshes, const Crossing& crossing) {
    for (int index = 0; index < train_vehicles; ++index) {
        const float along =
            crossing.front_at(easel.clock()) - (static_cast<float>(index) + 0.5f) * vehicle_length;
        if (std::abs(along) < tunnel_depth) {
            benday::Placement placement = Easel::facing(
                crossing.rails.centre + crossing.heading() * along, crossing.heading());
            placement.roll = 2 * art::wave(along / 5);
            easel.put(index == 0 ? meshes.engine : meshes.wagons.at(index % meshes.wagons.size()),
                      placement.matrix());
        }
    }
}

void show_boom(const Easel& easel, const art::Railway& meshes, const Crossing& crossing,
               float side) {
    constexpr float swing_ticks = 50;
    const vec2 outward = crossing.rails.forward * side;
    const vec2 foot = crossing.rails.to_world(vec2{2.4f, -5} * side);
    const float since = easel.clock() - static_cast<float>(crossing.closed.start);
    const float left = static_cast<float>(crossing.closed.end) - easel.clock();
    const float lowered = benday::ease_in_out(std::min(since, left) / swing_ticks);
    const benday::mat4 post = Easel::facing(foot, outward).matrix();
    easel.put(meshes.post, post);
    benday::Placement boom = Easel::facing(foot, benday::right_of(outward));
    boom.at.y = 1.1f;
    boom.pitch = -82 * (1 - lowered);
    easel.put(meshes.boom, boom.matrix());
    if (left > 0) {
        const float x = art::wave(1.5f * easel.seconds()) < 0 ? -0.4f : 0.4f;
        easel.put(meshes.lamp, post * benday::Placement{.at = {x, 2.4f, 0}}.matrix(),
                  {.surface = benday::Surface::glowing});
    }
}

/// The day's last star is for catching, unless a finale has set the stars.
void ask_for_catches(Level& level, int crossings) {
    constexpr int percent_to_catch = 55;
    const int parcels = crossings * waves_of_parcels * level.seats;
    if (parcels > 0 && level.incentives.back().aim < Aim::catches) {
        level.incentives.back() = {Aim::catches,
                                   need_in(level, {.base = parcels * percent_to_catch / 100})};
    }
}

class LevelCrossing : public DayVariant<std::vector<Crossing>, RailwayArt> {
    void lay_out(Level& level, const std::string& seed) override {
        constexpr int seconds_lost = 10;
        benday::Random random(seed, "crossings");
        for (const Leg site : claim_sites(level, level.round, crossings_a_day, random)) {
            mine().push_back(
                {.rails = lay_strip(level, site, rails_half_width, 1.8f, seconds_lost)});
            edit_town(level, [&](Town& town) {
                for (const int side : {-1, 1}) {
                    const Tile lot = site.tile + step(turned(site.heading, side));
                    town.plots[town.roads.index_of(lot)].lot = Lot::railway;
                }
            });
        }
        ask_for_catches(level, static_cast<int>(mine().size()));
    }

    void play(State& state) override {
        for (Crossing& crossing : mine()) {
            if (crossing.closed.is_running(state.world.clock)) {
                run_train(state, crossing);
            } else if (is_train_due(state, crossing)) {
                crossing.closed = state.timer(ringing_ticks + passing_ticks);
                crossing.way = -crossing.way;
                if (++crossing.trains == 1) {
                    pack_parcels(state, crossing);
                }
                state.announce({Happening::bells_rang, crossing.rails.centre});
            }
            for (auto parcel = crossing.parcels.begin(); parcel != crossing.parcels.end();) {
                parcel = deliver_parcel(state, crossing, *parcel) ? crossing.parcels.erase(parcel)
                                                                  : parcel + 1;
            }
        }
    }

    void show(const Easel& easel, const RailwayArt& meshes) const override {
        for (const Crossing& crossing : mine()) {
            if (!easel.is_near(crossing.rails.centre)) {
                continue;
            }
            easel.put(
                meshes.line,
                Easel::facing(crossing.rails.centre, crossing.heading() * crossing.way).matrix());
            for (const float side : art::both_sides) {
                show_boom(easel, meshes, crossing, side);
            }
            if (crossing.closed.is_running(easel.state.world.clock)) {
                show_train(easel, meshes, crossing);
            }
            for (const Parcel& parcel : crossing.parcels) {
                if (easel.state.world.clock >= parcel.timer.start) {
                    add_ground_mark(easel.scene, meshes.ring, parcel.landing, 0,
                                    1 + 0.1f * art::wave(3 * easel.seconds()));
                }
            }
        }
    }
};

} // namespace

VariantPointer make_level_crossing() {
    return std::make_unique<LevelCrossing>();
}

} // namespace oddjobs::bin_day
