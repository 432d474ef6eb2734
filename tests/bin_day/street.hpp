#pragma once

#include "bin_day/fixtures.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <functional>

namespace oddjobs::bin_day {

constexpr vec2 east{1, 0};
constexpr vec2 west{-1, 0};

/// A bare street that runs east, with a side road and a truck that stands still at x = 37.5.
class Street : public testing::Test {
public:
    using Change = std::function<void(Level&)>;

    void begin(const std::vector<std::pair<Work, vec2>>& work, const Extras& extras = {},
               const Change& change = {}) {
        Town town{.roads = RoadGrid(
                      {"...........", "..########.", "....#...#..", "....#####..", "..........."},
                      tile_size)};
        town.plots.resize(town.roads.tile_count());
        town.plots[town.roads.index_of({3, 1})].fixtures = {{Furniture::hydrant, {52, 17}}};
        Level level{.town = std::make_shared<const Town>(town),
                    .tuning = shipped_tuning(),
                    .seats = 2,
                    .extras = extras,
                    .pieces = {Piece::pests, Piece::fires, Piece::skips},
                    .depot = {{2, 1}, Heading::east},
                    .router = benday::Router(town.roads, {9, 1}),
                    .incentives = {{{Aim::bins, 1}, {Aim::fires, 1}, {Aim::par, 70}}},
                    .par_ticks = benday::to_ticks(70),
                    .limit_ticks = benday::to_ticks(100)};
        for (const auto& [kind, position] : work) {
            level.spots.push_back({kind, town.roads.tile_at(position), position});
        }
        if (change) {
            change(level);
        }
        state = starting_state(std::make_shared<const Level>(level));
        world.truck.halt.end = benday::to_ticks(1000);
    }

    void stand(int seat, vec2 position, vec2 facing = east) {
        world.crew[seat].position = position;
        world.crew[seat].facing = facing;
    }

    void wait(float seconds) {
        for (int tick = 0; tick < benday::to_ticks(seconds); ++tick) {
            step(state, inputs);
        }
    }

    /// A tap of one tick, and time for what it starts.
    void tap(int seat, benday::Button button, float seconds = 1.2f) {
        inputs[seat].controls.buttons.add(button);
        step(state, inputs);
        inputs[seat].controls.buttons = {};
        wait(seconds);
    }

    void push(int seat, vec2 way) {
        inputs[seat].controls.x = static_cast<int>(100 * glm::dot(way, screen_right));
        inputs[seat].controls.y = static_cast<int>(100 * glm::dot(way, screen_up));
    }

    void pick_up_first_load(int seat) {
        stand(seat, world.loads[0].position + east);
        tap(seat, benday::Button::use);
    }

    /// Seat 0 goes to the cab's door and levers.
    void stand_at_cab() {
        stand(0, levers_of(world.truck.pose, {40, 0}) + vec2{0.5f, -0.7f});
    }

    Heading chosen_way() const {
        return next_fork(state.town().roads, world.truck).value_or(Fork{}).chosen;
    }

    State state;
    World& world = state.world;
    const Tuning& tuning = shipped_tuning();
    std::array<benday::Input, 2> inputs;
};

/// Gear for the truck and for seat 0.
inline Extras with_gear(std::string_view truck, std::string_view personal = "") {
    return {.truck = Gear::parse(truck, false), .crew = {Gear::parse(personal, true)}};
}

inline Extras all_gear() {
    Extras extras;
    for (const PowerUpFacts& facts : power_ups) {
        for (int copy = 0; copy < facts.most; ++copy) {
            (facts.is_personal ? extras.crew[0] : extras.truck).add(facts.which);
        }
    }
    extras.crew.fill(extras.crew[0]);
    return extras;
}

inline benday::Options with_extras(benday::Options options, const Extras& extras) {
    write_extras(options, extras);
    return options;
}

/// Not proven. A few seeds give no level at their first attempt.
inline std::shared_ptr<const Level> first_level_for(const benday::Options& options) {
    std::shared_ptr<const Level> level;
    for (int attempt = 0; !level; ++attempt) {
        level = level_for(options, attempt);
    }
    return level;
}

/// One seat presses another button, and now and then moves its stick.
inline void mash(std::vector<benday::Input>& inputs, benday::Random& random) {
    benday::Controls& controls = inputs[random.below(static_cast<int>(inputs.size()))].controls;
    controls.buttons = {};
    controls.buttons.add(static_cast<benday::Button>(random.below(6)));
    if (random.percent(4)) {
        controls.x = random.between(-100, 100);
        controls.y = random.between(-100, 100);
    }
}

/// For properties.
inline void check_invariants(const State& state) {
    const World& world = state.world;
    const RoadGrid& roads = state.town().roads;
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        const Worker& worker = world.crew[seat];
        require(worker.doing == Doing::returning || worker.doing == Doing::flying ||
                    roads.is_road(roads.tile_at(worker.position)),
                "crew keep to the streets");
        const Load* held = load_held(world, seat);
        require(held == nullptr || held->carriers[0] == seat || held->carriers[1] == seat,
                "hands and loads agree");
        require((worker.doing == Doing::carried) ==
                    (std::ranges::count(world.crew, seat, &Worker::carrying) == 1),
                "a carried mate has one carrier");
        require(worker.carrying == none || worker.is_up() || worker.doing == Doing::flying,
                "a carrier is up or leaping");
    }
    WorkCount emptied;
    for (const Load& load : world.loads) {
        require(!load.lies() || roads.is_road(roads.tile_at(load.position)), "loads stay in reach");
        if (load.kind != LoadKind::bucket && !load.full) {
            ++emptied[load.work()];
        }
    }
    // A finale uses its emptied bins again.
    require(state.level->is_parked || emptied[Work::bin] == world.tally.done[Work::bin],
            "each bin counts once");
}

} // namespace oddjobs::bin_day
