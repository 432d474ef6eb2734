#pragma once

#include "benday/core/fields.hpp"
#include "benday/physics/vehicle.hpp"
#include "benday/play/event_log.hpp"
#include "oddjobs/jobs/sundae_drive/city/neighbourhood.hpp"
#include "oddjobs/jobs/sundae_drive/rules/course.hpp"
#include "oddjobs/jobs/sundae_drive/trade/parlour.hpp"

namespace oddjobs::sundae_drive {

// Every point is measured from the middle of `State::city.origin()`, which follows the driver. When
// that changes, every point shifts by a chunk within the same tick.

constexpr vec2 truck_half_size{2.8f, 1.25f};
constexpr vec2 car_half_size{2.1f, 0.95f};

/// As (ahead, to the right) of the truck's middle: where the first in the queue stands.
constexpr vec2 hatch_place{-0.5f, 2.2f};

constexpr float person_radius = 0.4f;

constexpr int nobody = -1;

constexpr int driver_seat = 0;
constexpr int hatch_seat = 1;
constexpr int first_roof_seat = 2;

struct Truck {
    benday::Vehicle body;
    float throttle = 0; ///< From -1 to 1.
    bool is_braking = false;
    bool is_skidding = false;
    bool plays_jingle = true;
    bool is_stuck = false; ///< The driver is offered a reset.
    int stuck_ticks = 0;   ///< Rises while it strains against something.
    float odd_metres = 0;  ///< Driven, but not yet counted.

    BENDAY_FIELDS(body, throttle, is_braking, is_skidding, plays_jingle, is_stuck, stuck_ticks,
                  odd_metres);
};

/// The first seat drives, the second works the hatch, and the others throw from the roof.
struct Hand {
    int flavour = 0;       ///< Chosen on the hotbar.
    int target = nobody;   ///< The customer whom `use` would serve or throw to.
    int busy_ticks = 0;    ///< Left of a serve or a throw.
    bool is_eager = false; ///< `use` was pressed while busy.
    benday::Buttons held;

    BENDAY_FIELDS(flavour, target, busy_ticks, is_eager, held);
};

/// The driver, while out of the cab.
struct Walker {
    vec2 position{};
    vec2 velocity{};
    vec2 facing{1, 0};
    vec2 ahead{1, 0}; ///< Where up on the stick leads. The camera looks that way.

    BENDAY_FIELDS(position, velocity, facing, ahead);
};

enum class Doing { strolling, coming, queueing, asking, eating, tumbling };

struct Customer {
    int id = 0;    ///< Never used twice.
    int looks = 0; ///< Seeds body, hair and colours.
    bool is_child = false;
    bool is_guest = false; ///< At a party.
    int favourite = 0;
    bool wants = false; ///< Whether they would buy just now.
    int eaten = 0;      ///< Each makes them rounder.
    int holds = 0;      ///< The flavour, while eating.

    Doing doing = Doing::strolling;
    int ticks_doing = 0;
    float patience = 1; ///< Runs down to 0 while they ask. The tip goes with it.
    vec2 position{};
    vec2 velocity{};
    vec2 facing{1, 0};
    float height = 0; ///< Off the ground, while tumbling.

    bool is_hailing = false; ///< Strolling no more, they stand and wave for an ice cream.
    bool is_dreamy = false;  ///< They do not dodge.
    int ticket = 0;          ///< The lowest in the queue is the first.
    vec2 way{1, 0};          ///< Along the pavement.
    float rise = 0;          ///< Metres a second, while tumbling.

    BENDAY_FIELDS(id, looks, is_child, is_guest, favourite, wants, eaten, holds, doing, ticks_doing,
                  patience, position, velocity, facing, height, is_hailing, is_dreamy, ticket, way,
                  rise);
};

struct Car {
    int id = 0;
    int looks = 0;
    benday::Vehicle body;
    Course course;
    vec2 shove{};              ///< How far the truck has pushed it from its lane.
    int ticks_held_up = 0;     ///< By the truck.
    bool has_junction = false; ///< One car crosses at a time.

    BENDAY_FIELDS(id, looks, body, course, shove, ticks_held_up, has_junction);
};

/// One of a block's props. It stands again once the block has been left behind.
struct FallenProp {
    Chunk chunk{};
    int index = 0;
    vec2 toward{1, 0};
    int tick = 0;

    BENDAY_FIELDS(chunk, index, toward, tick);
};

/// On its way from the roof to a customer.
struct Cone {
    int seat = 0;
    int flavour = 0;
    int customer = nobody;
    vec2 from{};
    vec2 to{};
    int ticks = 0;
    int flight_ticks = 1;

    BENDAY_FIELDS(seat, flavour, customer, from, to, ticks, flight_ticks);
};

enum class Occasion { none, heatwave, school_out, craze };

/// What is going on in the city for a while.
struct Buzz {
    Occasion occasion = Occasion::none;
    int ticks_left = 0;
    int flavour = 0; ///< Of a craze.

    BENDAY_FIELDS(occasion, ticks_left, flavour);
};

enum class Happening {
    served,        ///< `amount` is the price.
    tipped,        ///< `amount` is the tip.
    wrong_flavour, ///< Nothing is sold.
    sold_out,
    gave_up, ///< A customer, of waiting.
    asked,
    thrown,
    chose,     ///< On the hotbar.
    restocked, ///< `amount` is the cost.
    bought,
    bumped, ///< `amount` is the closing speed, in metres a second.
    toppled,
    ran_over, ///< `amount` is the fine.
    honked,   ///< By a car.
    stepped_out,
    stepped_in,
    was_reset,
    found_region,
    found_landmark, ///< `amount` is the reward.
    order_done,     ///< `amount` is the reward.
    new_day,
    buzz_began,
    earned_livery, ///< `amount` is which.
};

struct Event {
    Happening what = Happening::served;
    vec2 at{};
    int seat = 0;
    int flavour = 0;
    int amount = 0;

    BENDAY_FIELDS(what, at, seat, flavour, amount);
};

/// What has been done on this drive.
struct Tally {
    int tips = 0;
    int throws = 0;
    int restocks = 0;
    int walks = 0;
    std::array<int, benday::most_seats> sold_by{};

    BENDAY_FIELDS(tips, throws, restocks, walks, sold_by);
};

struct State {
    Tuning tuning;
    Neighbourhood city;
    Progress progress; ///< Its `chunk` and `parked` are brought up to date only when it is saved.
    int tick = 0;

    Truck truck;
    std::vector<Hand> hands; ///< One for each seat.
    std::optional<Walker> walker;
    std::vector<Customer> customers;
    std::vector<Car> cars;
    std::vector<FallenProp> fallen;
    std::vector<Cone> cones;
    Buzz buzz;
    Tally tally;

    int difficulty = 2;
    benday::Random random{"", "drive"};
    int last_number = 0; ///< Of ids and tickets.

    benday::EventLog<Event> events;

    BENDAY_FIELDS(tuning, city, progress, tick, truck, hands, walker, customers, cars, fallen,
                  cones, buzz, tally, difficulty, random, last_number, events);
};

} // namespace oddjobs::sundae_drive
