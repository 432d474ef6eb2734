#include "benday/core/easing.hpp"
#include "benday/scene/portal.hpp"
#include "oddjobs/jobs/bin_day/art/rivals.hpp"
#include "oddjobs/jobs/bin_day/level/route_search.hpp"
#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/finale.hpp"
#include "oddjobs/jobs/bin_day/variants/lobs.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"

namespace oddjobs::bin_day {
namespace {

// The Baron's geese have the truck cornered. Their catapults lob barrels, which is a mistake: the
// time machine runs on rubbish. Each barrel can charge the machine or beat back a battering ram,
// and the crew must agree which. With all three stars the portal opens, and the truck drives home.

constexpr float stands_at = 11;  ///< Metres along its track at which the truck is stopped.
constexpr float ram_starts = 27; ///< Metres ahead of the truck's middle, like the next three.
constexpr float ram_strikes = 6.4f;
constexpr float catapults_stand = 16;
constexpr float portal_opens = 12;
constexpr int swing_ticks_of_ram = benday::to_ticks(3);
constexpr int jolting_ticks = benday::to_ticks(0.5f);

/// Where each count is among the level's incentives.
constexpr std::size_t charge_star = 0;
constexpr std::size_t rams_star = 1;

struct Ram {
    float distance = ram_starts;
    int health = 0; ///< There is no ram while this is 0.
    int comes_at = benday::to_ticks(12);
    int strikes_at = 0; ///< Once it has arrived.
    int hit_at = -jolting_ticks;

    BENDAY_FIELDS(distance, health, comes_at, strikes_at, hit_at);
};

struct Besiegers {
    benday::Random random{"", ""};
    Ram ram;
    std::vector<Lob> lobs;
    int lobs_made = 0;
    int lobbed_at = 0;
    int charge_lost = 0;
    std::optional<int> portal_opened_at;
    benday::Pose camp; ///< Where the catapults stand.
    benday::Pose portal;

    vec2 catapult(int index) const {
        return camp.position + benday::right_of(camp.forward) * (index % 2 == 0 ? -4.6f : 4.6f);
    }

    BENDAY_FIELDS(random, ram, lobs, lobs_made, lobbed_at, charge_lost, portal_opened_at, camp,
                  portal);
};

struct SiegeArt {
    explicit SiegeArt(Place place) : lobs(place) {}

    art::SiegeEngines engines = art::make_siege_engines();
    benday::Portal portal{benday::Portal::Settings{}};
    LobArt lobs;
};

/// Most lobs are barrels. The rest take turns, unless there are enough of their kind about.
std::optional<Missile> next_missile(const State& state, const Besiegers& besiegers) {
    constexpr int barrels_between = 3;
    constexpr std::array nuisances{Missile::fire_pot, Missile::pest, Missile::fire_pot,
                                   Missile::ticking_bin};
    const int seats = state.level->seats;
    const Missile nuisance = nuisances.at(besiegers.lobs_made / barrels_between % nuisances.size());
    if (besiegers.lobs_made % barrels_between == barrels_between - 1 &&
        count_about(state.world, besiegers.lobs, nuisance) < (seats + 1) / 2) {
        return nuisance;
    }
    if (count_about(state.world, besiegers.lobs, Missile::bin) < 2 + 2 * seats) {
        return Missile::bin;
    }
    return std::nullopt;
}

void bombard(State& state, Besiegers& besiegers) {
    const int pause = benday::to_ticks(4.6f) / (1 + state.level->seats);
    if (state.world.clock < besiegers.lobbed_at + pause) {
        return;
    }
    besiegers.lobbed_at = state.world.clock;
    ++besiegers.lobs_made;
    if (const std::optional<Missile> missile = next_missile(state, besiegers)) {
        const float ahead = besiegers.random.uniform(-9, 9);
        const float aside = besiegers.random.uniform(-6, 6);
        const benday::Pose lane = ahead_of_truck(state.world.truck, ahead);
        lob(state, besiegers.lobs, *missile, besiegers.catapult(besiegers.lobs_made),
            lane.position + benday::right_of(lane.forward) * aside);
    }
}

void batter_ram(State& state, Ram& ram) {
    constexpr float knocked_back = 1.6f;
    constexpr int blast_damage = 3;
    constexpr int pay = 15;
    World& world = state.world;
    for (Load& load : world.loads) {
        if (load.state != LoadState::delivered) {
            continue;
        }
        const bool was_whole = ram.health > 0;
        ram.health = std::max(ram.health - (load.fuse.is_lit ? blast_damage : 1), 0);
        ram.distance += knocked_back;
        ram.hit_at = world.clock;
        state.announce({load.fuse.is_lit ? Happening::exploded : Happening::rival_hit,
                        load.position, load.thrower, pay});
        if (was_whole && ram.health == 0) {
            ++world.tally.feats.at(rams_star);
            // A smaller crew gets a longer breather.
            ram.comes_at =
                world.clock + benday::to_ticks(8) + benday::to_ticks(16) / state.level->seats;
            state.announce({Happening::ram_wrecked, load.position, load.thrower, 4 * pay});
        }
        load = {.state = LoadState::gone, .position = load.position};
    }
}

/// Each blow on the truck knocks some charge out of the machine.
void push_ram(State& state, Besiegers& besiegers) {
    constexpr float pace = 1.3f;
    constexpr float in_range = 19;
    constexpr int charge_per_blow = 3;
    World& world = state.world;
    Ram& ram = besiegers.ram;
    ram.distance = std::max(ram.distance - pace * benday::seconds_per_tick, ram_strikes);
    const benday::Pose pose = ahead_of_truck(world.truck, ram.distance);
    world.conditions.rival = {pose.position, ram.distance < in_range};
    world.conditions.zones.push_back(
        {.kind = ZoneKind::solid, .area = {pose.position, pose.forward, {2.2f, 1.2f}}});
    if (ram.distance > ram_strikes) {
        ram.strikes_at = world.clock + swing_ticks_of_ram / 2;
    } else if (world.clock >= ram.strikes_at) {
        ram.strikes_at = world.clock + swing_ticks_of_ram;
        besiegers.charge_lost += std::min(charge_per_blow, world.tally.feats.at(charge_star));
        state.announce({Happening::ram_struck, cab_of(world.truck.pose)});
        knock_over_all_near(state, cab_of(world.truck.pose), 3.5f, Happening::bowled);
    }
}

void show_ram(const Easel& easel, const art::SiegeEngines& engines, const Ram& ram) {
    const float jolt =
        benday::hop((easel.clock() - static_cast<float>(ram.hit_at)) / jolting_ticks);
    const benday::Pose pose = ahead_of_truck(easel.state.world.truck, ram.distance + 0.4f * jolt);
    benday::Placement frame = Easel::facing(pose.position, -pose.forward);
    frame.pitch = -10 * jolt;
    frame.roll = 2 * art::wave(2 * easel.seconds());
    frame.scale = benday::vec3{std::clamp((ram_starts - ram.distance + 0.2f) / 1.5f, 0.0f, 1.0f)};
    const benday::Thing style{.flash = with_opacity(palette::white, 0.6f * jolt)};
    const float wait = (static_cast<float>(ram.strikes_at) - easel.clock()) / swing_ticks_of_ram;
    const float swing = ram.distance > ram_strikes ? 0 : 2 * wait * wait * wait - 0.9f;
    easel.put(engines.ram, frame.matrix(), style);
    easel.put(engines.log, frame.matrix() * benday::Placement{.at = {0, 0, swing}}.matrix(), style);
    easel.scene.blobs.push_back({frame.at, 2});
}

void show_catapult(const Easel& easel, const art::SiegeEngines& engines, const Besiegers& besiegers,
                   int index) {
    constexpr float reloading_ticks = 50;
    const benday::mat4 frame =
        Easel::facing(besiegers.catapult(index), -besiegers.camp.forward).matrix();
    const bool has_shot = besiegers.lobs_made % 2 == index && besiegers.lobs_made > 0;
    const float since = (easel.clock() - static_cast<float>(besiegers.lobbed_at)) / reloading_ticks;
    const float thrown = has_shot ? 1 - benday::ease_in_out(since) : 0;
    easel.put(engines.catapult, frame);
    easel.put(engines.spoon,
              frame * benday::Placement{.at = {0, 0.8f, 0}, .pitch = 8 + 75 * thrown}.matrix());
    easel.put(engines.banner,
              frame * benday::Placement{.at = {index == 0 ? -1.6f : 1.6f, 0, -1}}.matrix());
}

/// The truck stands as it leaves its depot, and the camera looks from the south. So it moves to
/// another depot if its body would hide its hopper all day, unless a player has placed this one.
void show_hopper_to_camera(Level& level) {
    constexpr int few_streets = 400;
    if (level.depot.heading != Heading::south || level.town->depot) {
        return;
    }
    for (const Leg depot : depots_for(level.town->roads, level.router, few_streets)) {
        level.depot = depot;
        if (depot.heading != Heading::south) {
            return;
        }
    }
}

class Siege : public DayVariant<Besiegers, SiegeArt> {
    void lay_out(Level& level, const std::string& seed) override {
        const Tuning::Finales& needs = level.tuning.finales;
        show_hopper_to_camera(level);
        clear_for_finale(level);
        level.pieces = {Piece::pests, Piece::fires, Piece::crusher, Piece::ticking};
        level.incentives = {{{Aim::charge, need_in(level, needs.charge)},
                             {Aim::rams, need_in(level, needs.rams)},
                             {Aim::fires, need_in(level, needs.blazes)}}};
        level.extras.stars_to_pass = static_cast<int>(level.incentives.size());
        level.extras.truck.add(PowerUp::time_machine);
        level.par_ticks = needs.siege_ticks;
        level.limit_ticks = needs.siege_ticks;
        level.is_parked = true;

        Besiegers& besiegers = mine();
        const Truck truck = truck_at_depot(level);
        besiegers.random = benday::Random(seed, "siege");
        besiegers.camp = ahead_of_truck(truck, stands_at + catapults_stand);
        besiegers.portal = ahead_of_truck(truck, stands_at + portal_opens);
    }

    void play(State& state) override {
        Besiegers& besiegers = mine();
        World& world = state.world;
        land_lobs(state, besiegers.lobs);
        batter_ram(state, besiegers.ram);
        if (besiegers.portal_opened_at) {
            drive_home(state);
            return;
        }
        if (world.truck.along >= stands_at) {
            world.conditions.truck_pace = 0;
        }
        bombard(state, besiegers);
        if (besiegers.ram.health > 0) {
            push_ram(state, besiegers);
        } else if (world.clock >= besiegers.ram.comes_at) {
            besiegers.ram = {.health = 2 + state.level->seats};
        }
        world.tally.feats.at(charge_star) = world.tally.done[Work::bin] - besiegers.charge_lost;
        if (incentives_met(state) == std::ssize(state.level->incentives)) {
            besiegers.portal_opened_at = world.clock;
            besiegers.ram.health = 0;
            state.announce({Happening::portal_opened, besiegers.portal.position});
        }
    }

    /// The clock stands still from here on.
    void drive_home(State& state) const {
        World& world = state.world;
        world.conditions.truck_pace = 2;
        ++world.tally.earned_ticks;
        if (benday::within(world.truck.pose.position, mine().portal.position, truck_size.x / 2)) {
            world.ending = Ending::arrived;
        }
    }

    void show(const Easel& easel, const SiegeArt& meshes) const override {
        constexpr float opening_ticks = 50;
        const Besiegers& besiegers = mine();
        for (const int index : {0, 1}) {
            show_catapult(easel, meshes.engines, besiegers, index);
        }
        if (besiegers.ram.health > 0) {
            show_ram(easel, meshes.engines, besiegers.ram);
        }
        meshes.lobs.show(easel, besiegers.lobs);
        if (const std::optional<int> opened_at = besiegers.portal_opened_at) {
            benday::Placement hung = Easel::facing(besiegers.portal.position, -screen_up);
            hung.at.y = 3.6f;
            hung.pitch = -25;
            const float openness =
                benday::overshoot((easel.clock() - static_cast<float>(*opened_at)) / opening_ticks);
            meshes.portal.add_to(easel.scene, hung, openness, easel.seconds());
        }
    }
};

} // namespace

VariantPointer make_siege() {
    return std::make_unique<Siege>();
}

} // namespace oddjobs::bin_day
