#include "oddjobs/art/cars.hpp"
#include "oddjobs/jobs/bin_day/level/sites.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"
#include "oddjobs/jobs/bin_day/variants/waylaying.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

// Cars come down the other lane and stop for nobody. Look before you cross, or throw across.

constexpr int car_models = 5;

struct Car {
    Route route;     ///< Its first leg is the one that the car is on.
    float share = 0; ///< Of that leg.
    benday::Pose pose;
    int model = 0;
    bool has_hooted = false;

    BENDAY_FIELDS(route, share, pose, model, has_hooted);
};

struct Traffic {
    benday::Random random{"", ""};
    std::vector<Car> cars;
    int next_at = 0;

    BENDAY_FIELDS(random, cars, next_at);
};

struct TrafficArt {
    explicit TrafficArt(Place /*place*/) {
        benday::Random random("rush hour", "cars");
        for (benday::MeshRef& car : cars) {
            benday::MeshBuilder mesh;
            art::add_car(mesh, random);
            car = mesh.build();
        }
    }

    std::array<benday::MeshRef, car_models> cars;
};

/// The truck's next legs, from the farthest back to some that it has left.
Route oncoming_route(const Truck& truck) {
    constexpr int legs_ahead = 3;
    constexpr int legs_behind = 3;
    const Route& own = truck.plan.route();
    const int farthest = std::min(truck.leg + legs_ahead, static_cast<int>(own.size()) - 2);
    Route route;
    for (int index = farthest; index >= std::max(truck.leg - legs_behind, 0); --index) {
        route.push_back({own[index].tile, opposite(own[index + 1].heading)});
    }
    return route;
}

/// It keeps to the right, and swings round a bend.
benday::Pose pose_on(const RoadGrid& roads, const Car& car) {
    constexpr float lane = 2.6f;
    const Leg leg = car.route.front();
    const vec2 in = direction(leg.heading);
    const vec2 out = car.route.size() > 1 ? direction(car.route[1].heading) : in;
    const vec2 centre = roads.centre(leg.tile);
    const vec2 corner = benday::right_of(in == out ? in : in + out) * lane;
    return benday::Bezier{centre - in * (tile_size / 2) + benday::right_of(in) * lane,
                          centre + corner,
                          centre + out * (tile_size / 2) + benday::right_of(out) * lane}
        .at(car.share);
}

Footprint body_of_car(const Car& car) {
    return {car.pose.position, car.pose.forward, car_size / 2.0f};
}

void hoot_at_crew(State& state, Car& car) {
    constexpr float warning = 6;
    Footprint ahead = body_of_car(car).grown(0.6f);
    ahead.centre += ahead.forward * warning;
    ahead.half_size.x += warning;
    const auto is_in_way = [&](const Worker& worker) {
        return ahead.contains(worker.position);
    };
    if (!car.has_hooted && std::ranges::any_of(state.world.crew, is_in_way)) {
        car.has_hooted = true;
        state.announce({Happening::car_hooted, car.pose.position});
    }
}

void drive_car(State& state, Car& car) {
    const float speed = state.tuning().twists.car_speed;
    car.share += speed * benday::seconds_per_tick / tile_size;
    if (car.share >= 1) {
        car.share -= 1;
        car.route.erase(car.route.begin());
    }
    if (car.route.empty()) {
        return;
    }
    car.pose = pose_on(state.town().roads, car);
    // It swerves round a truck that swings wide.
    car.pose.position =
        truck_body(state.world.truck.pose).push_out(car.pose.position, car_size.y / 2);
    hoot_at_crew(state, car);
    run_down(state, body_of_car(car));
    state.world.conditions.zones.push_back(
        {.kind = ZoneKind::danger, .area = body_of_car(car), .velocity = car.pose.forward * speed});
}

class RushHour : public DayVariant<Traffic, TrafficArt> {
    /// Everyone is on the road, so nobody is parked.
    void lay_out(Level& level, const std::string& seed) override {
        mine().random = benday::Random(seed, "traffic");
        clear_parked_cars(level);
    }

    void play(State& state) override {
        constexpr std::size_t least_legs = 3;
        Traffic& traffic = mine();
        if (state.world.clock >= traffic.next_at) {
            const int gap = state.tuning().twists.car_gap_ticks;
            traffic.next_at = state.world.clock + traffic.random.between(gap, 2 * gap);
            Route route = oncoming_route(state.world.truck);
            // Near the goal it would appear out of nowhere.
            if (route.size() >= least_legs &&
                !play_area(state.world.truck.pose)
                     .grown(8)
                     .contains(state.town().roads.centre(route[0].tile))) {
                traffic.cars.push_back(
                    {.route = std::move(route), .model = traffic.random.below(car_models)});
            }
        }
        for (Car& car : traffic.cars) {
            drive_car(state, car);
        }
        std::erase_if(traffic.cars, [](const Car& car) { return car.route.empty(); });
    }

    void show(const Easel& easel, const TrafficArt& meshes) const override {
        const float speed = easel.state.tuning().twists.car_speed;
        for (const Car& car : mine().cars) {
            const vec2 position = easel.between(car.pose.position, car.pose.forward * speed);
            benday::Placement placement = Easel::facing(position, car.pose.forward);
            // It shrinks away at the end of its route, and shakes with impatience.
            const float size = car.route.size() > 1 ? 1 : std::min(4 * (1 - car.share), 1.0f);
            placement.scale = benday::vec3{size};
            placement.at.y = 0.06f * std::abs(art::wave(3 * easel.seconds()));
            easel.put(meshes.cars.at(car.model), placement.matrix());
            easel.scene.blobs.push_back({benday::raised(position), 1.5f * size});
        }
    }
};

} // namespace

VariantPointer make_rush_hour() {
    return std::make_unique<RushHour>();
}

} // namespace oddjobs::bin_day
