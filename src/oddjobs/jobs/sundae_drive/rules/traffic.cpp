#include "oddjobs/jobs/sundae_drive/rules/traffic.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::seconds_per_tick;
using benday::to_ticks;
using benday::Vehicle;
using benday::within;

constexpr int car_foresight = 20; ///< Metres.
constexpr float open_road = 1000;

Passage draw_passage(State& state, const Block& block, Heading entrance) {
    const Heading exit = state.random.pick(exits_of(block.streets, entrance));
    return {block, entrance, exit};
}

void place(const State& state, Car& car, float speed) {
    constexpr float wheel_gain = 2.5f;
    constexpr float wheelbase = 2.5f;
    const benday::Pose pose = car.course.ahead(state.city.origin(), 0);
    const vec2 soon = car.course.ahead(state.city.origin(), wheelbase).forward;
    car.body.position = pose.position + car.shove;
    car.body.forward = pose.forward;
    car.body.velocity = pose.forward * speed;
    car.body.steering =
        std::clamp(glm::dot(soon, benday::right_of(pose.forward)) * wheel_gain, -1.0f, 1.0f);
}

void try_to_add_car(State& state) {
    constexpr float elbow_room = 25;
    const StreetDraw draw = draw_street(state);
    const vec2 point = draw.pose.position;
    const auto is_near = [&](const Car& other) {
        return within(other.body.position, point, elbow_room);
    };
    if ((state.tick > 0 && !is_out_of_sight(state, point)) || is_left_behind(state, point) ||
        within(point, state.truck.body.position, elbow_room) ||
        std::ranges::any_of(state.cars, is_near)) {
        return;
    }
    Car car{.id = ++state.last_number, .body = {.half_size = car_half_size}};
    car.looks = state.random.below(1'000'000);
    car.course.passages.push_back(draw_passage(state, draw.block, draw.arm.side));
    car.course.along =
        car.course.passages.front().lane.nearest(point - state.city.offset_of(draw.block));
    if (car.course.to_junction().value_or(open_road) > car_foresight) {
        place(state, car, state.tuning.traffic.speed / 2);
        state.cars.push_back(std::move(car));
    }
}

/// A truck that stands there is only something to brake for, or it would shut all four streets.
bool is_truck_crossing(const State& state, Chunk chunk) {
    const Block* block = state.city.block(chunk);
    const Vehicle& truck = state.truck.body;
    return block != nullptr && glm::length(truck.velocity) > 1 &&
           within(truck.position, block->streets.hub() + state.city.offset_of(*block),
                  junction_zone);
}

/// Only the first in a line may claim the junction, and whoever has it waits for no other claim.
float metres_to_give_way(const State& state, Car& car, float clear) {
    constexpr float claim_from = 6;
    const float to_hub = car.course.to_junction().value_or(-open_road);
    if (to_hub < -junction_zone) {
        car.has_junction = false;
        return open_road;
    }
    const Chunk chunk = car.course.passages.front().chunk;
    const float to_line = to_hub - junction_zone;
    if (to_line < claim_from && clear > to_line && !is_junction_taken(state, chunk) &&
        !is_truck_crossing(state, chunk)) {
        car.has_junction = true;
    }
    return car.has_junction ? open_road : to_line;
}

/// It follows only those in its own lane that go its way, so no two cars wait for each other.
float metres_to_cars(const State& state, const Car& car) {
    float clear = open_road;
    for (const Car& other : state.cars) {
        if (other.id == car.id ||
            !within(other.body.position, car.body.position, 2 * car_foresight)) {
            continue;
        }
        const Footprint in_lane{other.body.position - other.shove, other.body.forward,
                                car_half_size};
        const vec2 gap = in_lane.centre - (car.body.position - car.shove);
        if (glm::dot(gap, car.body.forward + other.body.forward) > 0) {
            clear = std::min(clear, clear_metres(state, car.course, car.body, in_lane));
        }
    }
    return clear;
}

void honk_if_held_up(State& state, Car& car, bool is_held_up) {
    constexpr int first_honk = to_ticks(6);
    constexpr int between_honks = to_ticks(14);
    car.ticks_held_up = is_held_up ? car.ticks_held_up + 1 : 0;
    if (car.ticks_held_up % between_honks == first_honk) {
        state.events.push_back({.what = Happening::honked, .at = car.body.position});
    }
}

void drive_car(State& state, Car& car) {
    constexpr float acceleration = 3.5f;
    constexpr float braking = 14;
    constexpr float return_a_metre = 0.25f;
    Course& course = car.course;
    if (const Block* next = course.needs_more() ? state.city.block(course.next_chunk()) : nullptr) {
        course.passages.push_back(draw_passage(state, *next, course.next_entrance()));
    }
    const float to_truck = clear_metres(state, course, car.body, state.truck.body.footprint());
    float clear =
        std::min({to_truck, metres_to_cars(state, car), metres_to_people(state, course, car.body)});
    if (state.rival) {
        clear =
            std::min(clear, clear_metres(state, course, car.body, state.rival->body.footprint()));
    }
    clear = std::min(clear, metres_to_give_way(state, car, clear));
    honk_if_held_up(state, car, to_truck < car_foresight / 4.0f);

    const float wanted =
        std::min({state.tuning.traffic.speed, stopping_speed(clear), bend_speed(state, course)});
    const float before = car.body.speed();
    const float speed = std::clamp(wanted, before - braking * seconds_per_tick,
                                   before + acceleration * seconds_per_tick);
    course.along += speed * seconds_per_tick;
    course.pass_border();
    car.shove -= benday::limited(car.shove, speed * seconds_per_tick * return_a_metre);
    place(state, car, speed);
}

} // namespace

void move_traffic(State& state) {
    std::erase_if(state.cars, [&](const Car& car) {
        return is_left_behind(state, car.body.position) ||
               car.course.along >= car.course.passages.front().lane.length();
    });
    const int usual = state.tuning.traffic.cars;
    const int wanted = usual == 0 ? 0 : usual + state.difficulty - 2;
    const int tries = state.tick == 0 ? 10 * wanted : 1;
    for (int attempt = 0; attempt < tries && std::ssize(state.cars) < wanted; ++attempt) {
        try_to_add_car(state);
    }
    for (Car& car : state.cars) {
        drive_car(state, car);
    }
}

void shove(Car& car, vec2 by) {
    constexpr float furthest = 2.5f;
    car.shove = benday::limited(car.shove + by, furthest);
}

bool is_junction_taken(const State& state, Chunk chunk) {
    return std::ranges::any_of(state.cars, [&](const Car& car) {
        return car.has_junction && car.course.passages.front().chunk == chunk;
    });
}

float stopping_speed(float metres) {
    constexpr float deceleration = 4;
    return std::sqrt(2 * deceleration * std::max(metres, 0.0f));
}

float clear_metres(const State& state, const Course& course, const Vehicle& vehicle,
                   const Footprint& obstacle) {
    constexpr float side_room = 0.25f;
    constexpr float front_room = 2;
    if (!within(obstacle.centre, vehicle.position, car_foresight + vehicle.half_size.x)) {
        return open_road;
    }
    for (int metres = 0; metres < car_foresight; ++metres) {
        const float reach = vehicle.half_size.x + static_cast<float>(metres);
        const vec2 nose = course.ahead(state.city.origin(), reach).position;
        if (obstacle.distance_to(nose) < vehicle.half_size.y + side_room) {
            return static_cast<float>(metres) - front_room;
        }
    }
    return open_road;
}

float metres_to_people(const State& state, const Course& course, const Vehicle& vehicle) {
    float clear = open_road;
    const auto consider = [&](vec2 person) {
        const Footprint ground{.centre = person, .half_size = vec2{person_radius / 2}};
        clear = std::min(clear, clear_metres(state, course, vehicle, ground));
    };
    for (const Customer& customer : state.customers) {
        consider(customer.position);
    }
    if (state.walker) {
        consider(state.walker->position);
    }
    return clear;
}

float bend_speed(const State& state, const Course& course, float comfort) {
    constexpr float stretch = 4;
    float speed = open_road;
    for (const float metres : {0.0f, stretch, 2 * stretch, 3 * stretch}) {
        const vec2 before = course.ahead(state.city.origin(), metres).forward;
        const vec2 after = course.ahead(state.city.origin(), metres + stretch).forward;
        const float radius = stretch / std::max(glm::distance(before, after), 0.01f);
        speed = std::min(speed, std::sqrt(comfort * (radius + metres)));
    }
    return speed;
}

} // namespace oddjobs::sundae_drive
