#include "oddjobs/jobs/bin_day/rules/scramble.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/art/gear.hpp"
#include "oddjobs/jobs/bin_day/level/scatter.hpp"
#include "oddjobs/jobs/bin_day/rules/clearance.hpp"
#include "oddjobs/jobs/bin_day/rules/nearest.hpp"
#include "oddjobs/jobs/bin_day/rules/rules.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/easel.hpp"
#include "oddjobs/jobs/bin_day/variants/finale.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"

namespace oddjobs::bin_day {
namespace {

// The crew fall out. Each keeps what they earn, a fall shakes some of it loose, and anyone may pick
// that up.

/// A coin that a fall has shaken out of a pocket.
struct Spill {
    Coin coin;
    int loser = none;

    BENDAY_FIELDS(coin, loser);
};

struct Pockets {
    std::vector<Spill> spills;
    std::array<int, benday::most_seats> accidents{}; ///< Those that have been paid for.

    BENDAY_FIELDS(spills, accidents);
};

/// The streets that the truck passes in so long, but for the depot's own.
std::vector<Tile> tiles_passed(const Level& level, int ticks) {
    const float metres =
        level.tuning.truck.speed * static_cast<float>(ticks) * benday::seconds_per_tick;
    const auto count = static_cast<std::size_t>(metres / level.town->roads.tile_metres()) + 2;
    std::vector<Tile> tiles;
    for (const Leg& leg : std::span(level.round).first(std::min(count, level.round.size()))) {
        tiles.push_back(leg.tile);
    }
    return tiles;
}

class ScrambleMode : public benday::StatefulVariant<State, Pockets> {
public:
    explicit ScrambleMode(Scramble::Kind kind) : kind_(kind) {}

    void start(State& state, const benday::Options& options) override {
        const Tuning::Scramble& tuning = state.tuning().scramble;
        const int seconds = benday::lasts_extra().in(options).value_or(tuning.seconds);
        Level level = *state.level;
        clear_for_finale(level);
        level.scramble = Scramble::of(kind_, options);
        level.extras = {};
        level.extra_time = 0;
        level.pieces = {};
        level.limit_ticks = seconds * benday::ticks_per_second;
        level.tuning.streak.most_times = 1;
        lay_bins(level, options.seed);
        state = starting_state(std::make_shared<const Level>(std::move(level)));
        for (int seat = 0; seat < state.level->seats; ++seat) {
            state.world.tally.earned.at(seat) =
                state.level->is_paymaster(seat) ? state.tuning().scramble.wages : 0;
        }
    }

    void after_tick(State& state) override {
        if (state.world.ending != Ending::not_yet) {
            return;
        }
        for (int seat = 0; seat < state.level->seats; ++seat) {
            const int accidents = state.world.tally.accidents.at(seat);
            if (std::exchange(own().accidents.at(seat), accidents) < accidents) {
                spill_pocket(state, seat);
            }
        }
        std::erase_if(own().spills, [&](const Spill& spill) { return is_gathered(state, spill); });
        for (const Spill& spill : own().spills) {
            state.world.conditions.calls.push_back({Task::grab, spill.coin.position, 20});
        }
    }

    void draw(const State& state, const benday::Frame& frame) const override {
        if (!coin_) {
            coin_ = art::make_coin();
        }
        const Easel easel(state, frame);
        for (const Spill& spill : own().spills) {
            const float flown = spill.coin.flight.progress(easel.clock());
            const vec2 position = glm::mix(spill.coin.from, spill.coin.position, flown);
            const float twirl = easel.seconds() + spill.coin.position.x;
            const benday::Placement placement{
                .at = easel.standing(position) + benday::vec3{0, 0.7f + 3 * benday::hop(flown), 0},
                .yaw = 15 + 50 * art::wave(twirl),
                .pitch = -35,
                .scale = benday::vec3{0.62f}};
            easel.put(coin_, placement.matrix(), {.silhouette = palette::yellow});
            frame.scene.blobs.push_back({easel.standing(position), 0.35f});
        }
    }

private:
    void lay_bins(Level& level, const std::string& seed) const {
        constexpr int plenty = 999;
        const bool is_for_distance = kind_ == Scramble::Kind::long_shots;
        level.incentives.fill({is_for_distance ? Aim::long_throws : Aim::bins, plenty});
        if (is_for_distance) {
            Tuning::Pay& pay = level.tuning.pay;
            pay.long_throw += std::exchange(pay.work[Work::bin], 0);
        }
        const std::vector<Tile> tiles = tiles_passed(level, level.limit_ticks);
        WorkCount work;
        work[Work::bin] =
            kind_ == Scramble::Kind::payday && level.seats > 1
                ? 0
                : level.tuning.scramble.bins_per_tile * static_cast<int>(tiles.size());
        benday::Random random(seed, "scramble");
        level.spots = scatter_work(*level.town, tiles, work, random);
    }

    void spill_pocket(State& state, int seat) {
        constexpr std::array<vec2, 7> landings{{{3.2f, 0},
                                                {-2, 2.6f},
                                                {-1.2f, -3.2f},
                                                {2.2f, 3},
                                                {-3.8f, -0.4f},
                                                {2.6f, -2.8f},
                                                {0.2f, 4}}};
        const Tuning::Scramble& tuning = state.tuning().scramble;
        int& pocket = state.world.tally.earned.at(seat);
        const vec2 from = state.world.crew[seat].position;
        for (int coin = 0; coin < tuning.coins_spilt && pocket > 0; ++coin) {
            const int dollars = std::min(pocket, tuning.coin);
            const vec2 wanted = from + landings.at((state.world.clock + coin) % landings.size());
            pocket -= dollars;
            own().spills.push_back({{.from = from,
                                     .position = clear_place(state, from, wanted, load_radius),
                                     .flight = state.timer(benday::to_ticks(0.5f)),
                                     .dollars = dollars},
                                    seat});
        }
    }

    /// Returns whether it has been picked up, or left behind.
    static bool is_gathered(State& state, const Spill& spill) {
        constexpr float grabs_within = 1.3f;
        const Coin& coin = spill.coin;
        const int seat = nearest_of(state.world.crew, coin.position, grabs_within,
                                    [](const Worker& worker) { return worker.is_up(); });
        if (seat == none || coin.flight.is_running(state.world.clock)) {
            return !play_area(state.world.truck.pose).contains(coin.position);
        }
        const bool is_own = state.level->side_of(seat)[spill.loser];
        state.pay_out({is_own ? Happening::coin_taken : Happening::pinched, coin.position, seat,
                       coin.dollars});
        return true;
    }

    Scramble::Kind kind_;
    mutable benday::MeshRef coin_; ///< It is made when first drawn, so that proofs do without.
};

} // namespace

VariantPointer make_scramble() {
    return std::make_unique<ScrambleMode>(Scramble::Kind::cash);
}

VariantPointer make_long_shots() {
    return std::make_unique<ScrambleMode>(Scramble::Kind::long_shots);
}

VariantPointer make_payday() {
    return std::make_unique<ScrambleMode>(Scramble::Kind::payday);
}

} // namespace oddjobs::bin_day
