#include "benday/core/easing.hpp"
#include "oddjobs/jobs/bin_day/art/rivals.hpp"
#include "oddjobs/jobs/bin_day/level/scatter.hpp"
#include "oddjobs/jobs/bin_day/rules/flights.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/finale.hpp"
#include "oddjobs/jobs/bin_day/variants/lobs.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"
#include "oddjobs/jobs/bin_day/variants/waylaying.hpp"

namespace oddjobs::bin_day {
namespace {

// The Raccoon King drives ahead, and must be beaten before the finish. He lobs his guards, who must
// be whacked, and then ticking bins, which must be thrown back. At last his lid is loose, and his
// lorry can be stuffed with bins until it bursts.

constexpr float kings_lead = 12.5f;
constexpr float royal_pace = 0.8f; ///< He does not hurry, and the truck is stuck behind him.
constexpr int lid_cycle_ticks = benday::to_ticks(8);
constexpr int lid_open_ticks = benday::to_ticks(5.5f);
constexpr int reeling_ticks = benday::to_ticks(0.6f);
constexpr int interlude_ticks = benday::to_ticks(2.5f);

/// They are in the order of the level's incentives.
enum class Phase { guards, returns, stuffing, beaten };

struct King {
    benday::Random random{"", ""};
    benday::Pose pose;
    vec2 velocity{};
    Phase phase = Phase::guards;
    int phase_began = 0;
    std::vector<Lob> lobs;
    int lobbed_at = 0;
    int hit_at = -reeling_ticks;

    vec2 mouth() const {
        return pose.position - pose.forward * 2.0f;
    }

    /// The ticks until the lid shuts, which are negative while it is shut.
    int lid_ticks(int clock) const {
        const int open = lid_open_ticks - (clock - phase_began) % lid_cycle_ticks;
        return phase == Phase::stuffing ? open : -1;
    }

    BENDAY_FIELDS(random, pose, velocity, phase, phase_began, lobs, lobbed_at, hit_at);
};

struct KingArt {
    explicit KingArt(Place place) : lobs(place) {}

    art::KingsLorry lorry = art::make_kings_lorry();
    LobArt lobs;
};

void keep_lead(const Truck& truck, King& king) {
    constexpr float top_speed = 7;
    constexpr float swing = 0.08f;
    const benday::Pose wanted = ahead_of_truck(truck, kings_lead);
    const vec2 step =
        benday::limited(wanted.position - king.pose.position, top_speed * benday::seconds_per_tick);
    king.pose.position += step;
    king.pose.forward = benday::direction_of(glm::mix(king.pose.forward, wanted.forward, swing));
    king.velocity = step / benday::seconds_per_tick;
}

/// What he throws next, if he has not too many of those about already.
std::optional<Missile> choose_missile(const State& state, const King& king) {
    const int seats = state.level->seats;
    const auto is_short_of = [&](Missile missile, int wanted) {
        return count_about(state.world, king.lobs, missile) < wanted;
    };
    if (king.phase == Phase::returns && is_short_of(Missile::ticking_bin, (seats + 1) / 2)) {
        return Missile::ticking_bin;
    }
    if (is_short_of(Missile::pest, king.phase == Phase::guards ? seats + 1 : seats / 2)) {
        return Missile::pest;
    }
    return std::nullopt;
}

void pelt_crew(State& state, King& king) {
    const int pause = benday::to_ticks(3.4f) - state.level->seats * benday::to_ticks(0.4f);
    const int clock = state.world.clock;
    if (clock < king.lobbed_at + pause || clock < king.phase_began + interlude_ticks) {
        return;
    }
    if (const std::optional<Missile> missile = choose_missile(state, king)) {
        const float ahead = king.random.uniform(0, 9);
        const float aside = king.random.uniform(2.5f, 4.5f);
        const float side = king.random.percent(65) ? -1 : 1;
        const benday::Pose road = ahead_of_truck(state.world.truck, ahead);
        lob(state, king.lobs, *missile, king.pose.position,
            road.position + benday::right_of(road.forward) * (aside * side));
        king.lobbed_at = clock;
    }
}

void take_hits(State& state, King& king) {
    constexpr int pay = 25;
    World& world = state.world;
    for (int index = 0; index < std::ssize(world.loads); ++index) {
        Load& load = world.loads[index];
        if (load.state != LoadState::delivered) {
            continue;
        }
        if (!load.fuse.is_lit && king.lid_ticks(world.clock) < 0) {
            state.announce({Happening::king_laughed, king.pose.position});
            send_flying(state, index, {.position = king.mouth() - king.pose.forward * 4.0f},
                        reeling_ticks);
            continue;
        }
        if (load.fuse.is_lit) {
            state.announce({Happening::exploded, king.mouth()});
        }
        state.announce({Happening::rival_hit, king.mouth(), load.thrower, pay});
        if (king.phase == Phase::returns || king.phase == Phase::stuffing) {
            ++world.tally.feats.at(static_cast<std::size_t>(king.phase));
        }
        load = {.state = LoadState::gone, .position = load.position};
        king.hit_at = world.clock;
    }
}

class KingsChase : public DayVariant<King, KingArt> {
    void lay_out(Level& level, const std::string& seed) override {
        constexpr int halting_ticks = benday::to_ticks(40);
        const Tuning::Finales& needs = level.tuning.finales;
        King& king = mine();
        king.random = benday::Random(seed, "king");
        clear_for_finale(level);
        level.pieces = {Piece::pests, Piece::crusher, Piece::ticking};
        level.incentives = {{{Aim::guards, need_in(level, needs.guards)},
                             {Aim::returns, need_in(level, needs.returns)},
                             {Aim::stuffing, need_in(level, needs.stuffing)}}};
        std::vector<Tile> tiles;
        for (const Leg leg : std::span(level.round).subspan(1)) {
            tiles.push_back(leg.tile);
        }
        WorkCount work;
        work[Work::bin] = 10 + 3 * level.incentives.back().need;
        level.spots = scatter_work(*level.town, tiles, work, king.random);
        const auto ticks = static_cast<float>(level.driving_ticks(route_cost(level.round)));
        const auto seconds = static_cast<int>(ticks / royal_pace * benday::seconds_per_tick);
        level.par_ticks = seconds * benday::ticks_per_second;
        level.limit_ticks = level.par_ticks + halting_ticks;
        king.pose = ahead_of_truck(truck_at_depot(level), kings_lead);
    }

    void play(State& state) override {
        King& king = mine();
        World& world = state.world;
        land_lobs(state, king.lobs);
        take_hits(state, king);
        world.conditions.zones.push_back({.kind = ZoneKind::solid, .area = truck_body(king.pose)});
        if (king.phase == Phase::beaten) {
            fall_apart(state);
            return;
        }
        hold_truck(world, royal_pace);
        keep_lead(world.truck, king);
        pelt_crew(state, king);
        // The lid rattles for a moment before it shuts, and a throw then would come too late.
        constexpr int rattling_ticks = benday::to_ticks(0.6f);
        world.conditions.rival = {king.mouth(), king.lid_ticks(world.clock) > rattling_ticks};

        const auto phase = static_cast<std::size_t>(king.phase);
        if (king.phase == Phase::guards) {
            world.tally.feats.front() = world.tally.done[Work::pest];
        }
        if (world.tally.feats.at(phase) >= state.level->incentives.at(phase).need) {
            king.phase = static_cast<Phase>(phase + 1);
            king.phase_began = world.clock;
            state.announce({Happening::phase_won, king.pose.position});
        }
    }

    void fall_apart(State& state) {
        constexpr int between_bangs = 30;
        King& king = mine();
        const int ticks = state.world.clock - king.phase_began;
        king.velocity = {};
        hold_truck(state.world, 0);
        if (ticks >= interlude_ticks) {
            state.world.ending = Ending::arrived;
        } else if (ticks % between_bangs == 1) {
            king.hit_at = state.world.clock;
            const float along = king.random.uniform(-3, 3);
            state.announce({Happening::exploded, king.pose.position + king.pose.forward * along});
        }
    }

    void show(const Easel& easel, const KingArt& meshes) const override {
        const King& king = mine();
        const auto since = [&](int tick, int span) {
            return std::clamp((easel.clock() - static_cast<float>(tick)) / static_cast<float>(span),
                              0.0f, 1.0f);
        };
        const vec2 position = easel.between(king.pose.position, king.velocity);
        const float reel = benday::hop(since(king.hit_at, reeling_ticks));
        const float ruin =
            king.phase == Phase::beaten ? since(king.phase_began, interlude_ticks) : 0;
        const Incentive& stuffing = easel.state.level->incentives.back();
        const float stuffed = static_cast<float>(easel.state.world.tally.feats.back()) /
                              static_cast<float>(stuffing.need);
        const auto lid_ticks = static_cast<float>(king.lid_ticks(easel.state.world.clock));
        const float lid =
            king.phase == Phase::stuffing
                ? std::clamp(std::min(lid_ticks / 40, (lid_open_ticks - lid_ticks) / 12), 0.0f,
                             1.0f)
                : 0;
        const art::LorryPose pose{.at = benday::raised(position, 0.5f * reel),
                                  .yaw = benday::yaw_toward(king.pose.forward),
                                  .metres_driven = position.x + position.y,
                                  .pitch = 7 * reel,
                                  .roll = 2 * art::wave(easel.seconds()) + 16 * ruin,
                                  .gulp = 1.3f * stuffed + 0.5f * reel,
                                  .seconds = easel.seconds()};
        art::add_kings_lorry(
            easel.scene, meshes.lorry, pose,
            {.lid = king.phase == Phase::stuffing ? lid : std::max(0.5f * reel, ruin),
             .lob = since(king.lobbed_at, reeling_ticks),
             .gloat = king.phase == Phase::beaten ? 0 : 1 - reel,
             .reel = std::max(reel, ruin)},
            {.flash = with_opacity(palette::white, 0.6f * reel)});
        easel.scene.blobs.push_back({benday::raised(position), 2.6f});
        meshes.lobs.show(easel, king.lobs);
    }
};

} // namespace

VariantPointer make_king() {
    return std::make_unique<KingsChase>();
}

} // namespace oddjobs::bin_day
