#pragma once

#include "benday/core/fields.hpp"
#include "benday/physics/vehicle.hpp"
#include "benday/play/event_log.hpp"
#include "benday/play/job.hpp"
#include "oddjobs/jobs/sundae_drive/city/neighbourhood.hpp"
#include "oddjobs/jobs/sundae_drive/rules/course.hpp"
#include "oddjobs/jobs/sundae_drive/rules/events.hpp"
#include "oddjobs/jobs/sundae_drive/trade/parlour.hpp"

namespace oddjobs::sundae_drive {

// Every point is measured from the middle of `State::city.origin()`, which follows the driver. When
// that changes, every point shifts by a chunk within the same tick.

constexpr vec2 truck_half_size{2.8f, 1.25f};
constexpr vec2 car_half_size{2.1f, 0.95f};

/// As (ahead, to the right) of a van's middle: where the first in the queue stands.
constexpr vec2 hatch_place{0.7f, 2.4f};

constexpr float person_radius = 0.4f;
constexpr float ball_radius = 1.1f;

constexpr int nobody = -1;

/// Takes the place of a customer's id, for a cone that is aimed at the rival's van.
constexpr int the_rival = -2;

/// The truck's stop on a pitch, while it is being made and while the truck stays.
struct Stop {
    bool is_slide = false; ///< The handbrake has been on since the truck was going fast.
    int grade = 0;         ///< From 1 to 3, or 0 off a pitch.

    BENDAY_FIELDS(is_slide, grade);
};

struct Truck {
    benday::Vehicle body;
    float throttle = 0; ///< From -1 to 1.
    bool is_braking = false;
    bool is_skidding = false;
    bool plays_jingle = false;
    bool is_stuck = false; ///< The driver is offered a reset.
    int stuck_ticks = 0;   ///< Rises while it strains against something.
    float odd_metres = 0;  ///< Driven, but not yet counted.

    float lift = 0; ///< Metres over the ground, on a ramp or in the air.
    float rise = 0; ///< Metres a second.
    int ticks_flying = 0;
    bool is_wet = false;
    Stop stop;

    // These count down.
    int turbo_ticks = 0; ///< Of its burn and then its rest.
    int megaphone_ticks = 0;
    int gazing_ticks = 0; ///< The crew has pulled up to look at a landmark or a view.

    float tower_sway = 0; ///< Positive to the right. Beyond 1 a scoop falls.
    float tower_swing = 0;
    int tower_ticks = 0; ///< Since it was loaded.

    BENDAY_FIELDS(body, throttle, is_braking, is_skidding, plays_jingle, is_stuck, stuck_ticks,
                  odd_metres, lift, rise, ticks_flying, is_wet, stop, turbo_ticks, megaphone_ticks,
                  gazing_ticks, tower_sway, tower_swing, tower_ticks);
};

/// Where a seat works. Seats start in this order, and no two have the same. Only a scoop-off uses
/// the last two.
enum class Post { wheel, hatch, roof_left, roof_right, front_left, front_right };

/// A cone in the hand, under the row of dispensers.
struct Build {
    Treat treat;
    float place = 0; ///< Along the counter. Dispensers are at the whole numbers from 0.
    float speed = 0;
    int way = 0;    ///< How the stick was pushing it at the last tick: -1, 0 or 1.
    float rest = 0; ///< Where it will settle once the stick is let go.
    float lean = 0; ///< Positive to the right. At 1 it teeters.
    float swing = 0;
    float crook = 0; ///< The lean that it keeps, from scoops that landed off centre.
    int ticks_teetering = 0;

    BENDAY_FIELDS(treat, place, speed, way, rest, lean, swing, crook, ticks_teetering);
};

/// One seat's member of the crew.
struct Hand {
    Post post = Post::wheel;
    bool is_at_counter = false; ///< Always at the hatch, and for a driver who has stopped to serve.
    bool is_juggling = false;   ///< For the queue, with no cone.
    bool has_let_go = false; ///< The stick has been off up and down since they came to the counter.
    Build cone;
    int flavour = 0;       ///< To throw, or to hand over on foot.
    int target = nobody;   ///< The customer whom they are serving or aiming at.
    int busy_ticks = 0;    ///< Left of a serve or a throw.
    int ticks_calling = 0; ///< For which `attack` has been held.
    int ticks_pushing = 0; ///< For which the stick has been up, at the hatch.
    benday::Buttons held;

    bool is_on_roof() const {
        return post >= Post::roof_left;
    }

    BENDAY_FIELDS(post, is_at_counter, is_juggling, has_let_go, cone, flavour, target, busy_ticks,
                  ticks_calling, ticks_pushing, held);
};

/// The driver, while out of the cab.
struct Walker {
    vec2 position{};
    vec2 velocity{};
    vec2 facing{1, 0};
    vec2 ahead{1, 0}; ///< Where up on the stick leads. The camera looks that way.

    BENDAY_FIELDS(position, velocity, facing, ahead);
};

/// Those who stroll keep to a pavement, or to their place at a site.
enum class Doing { strolling, coming, queueing, asking, eating, tumbling };

/// Someone's part in a site's crowd, or in a party there.
struct Haunt {
    Chunk chunk{};
    Site site = Site::park;
    vec2 at{}; ///< In that chunk.
    bool is_afloat = false;

    BENDAY_FIELDS(chunk, site, at, is_afloat);
};

struct Customer {
    int id = 0;    ///< Never used twice.
    int looks = 0; ///< Seeds body, hair and colours.
    bool is_child = false;
    bool is_guest = false; ///< At a party.
    int regular = nobody;
    std::optional<Haunt> haunt;
    Treat order{{0}};
    bool wants = false;   ///< Whether they would buy just now.
    bool is_done = false; ///< They have bought, or given up, so their crowd is one smaller.
    int eaten = 0;        ///< Each makes them rounder.
    int holds = 0;        ///< The flavour, while eating.

    Doing doing = Doing::strolling;
    int ticks_doing = 0;
    int ticks_attended = 0; ///< For which one of the crew has been building their order.
    float patience = 1;     ///< Runs down to 0 while they wait.
    bool is_rivals = false; ///< It is the rival's van that they are calling at.
    bool is_won = false;    ///< They have chosen the truck, and the rival cannot tempt them.
    vec2 position{};
    vec2 velocity{};
    vec2 facing{1, 0};
    float height = 0; ///< Off the ground, while tumbling.

    bool is_hailing = false; ///< Strolling no more, they stand and wave for an ice cream.
    bool is_dreamy = false;  ///< They do not dodge.
    int ticket = 0;          ///< The lowest in the queue is the first.
    vec2 way{1, 0};          ///< Along the pavement.
    float rise = 0;          ///< Metres a second, while tumbling.

    /// The one flavour that they take from a throw.
    int favourite() const {
        return order.scoops.front();
    }

    bool is_afloat() const {
        return haunt && haunt->is_afloat;
    }

    BENDAY_FIELDS(id, looks, is_child, is_guest, regular, haunt, order, wants, is_done, eaten,
                  holds, doing, ticks_doing, ticks_attended, patience, is_rivals, is_won, position,
                  velocity, facing, height, is_hailing, is_dreamy, ticket, way, rise);
};

/// The other ice-cream van.
struct Rival {
    benday::Vehicle body;
    Course course;
    Chunk goal{};     ///< The site that he is bound for, or selling at.
    float swerve = 0; ///< Metres to the right of his lane.
    bool is_selling = false;
    int ticks_waiting = 0; ///< Behind something.
    int ticks_idle = 0;    ///< With nobody to serve.
    int ticks_serving = 0;
    int passing_ticks = 0; ///< Left of overtaking.
    int splat_ticks = 0;   ///< Left of being stopped by a cone.
    int wary_ticks = 0;    ///< Left until another can hit him.

    BENDAY_FIELDS(body, course, goal, swerve, is_selling, ticks_waiting, ticks_idle, ticks_serving,
                  passing_ticks, splat_ticks, wary_ticks);
};

/// At a seafront, it dives at one place along the counter and pecks there.
struct Gull {
    static constexpr int dive_ticks = 55;
    static constexpr int peck_ticks = 50;

    float place = 0;
    int ticks = 0; ///< Since it cried.
    bool is_fed = false;

    BENDAY_FIELDS(place, ticks, is_fed);
};

/// A school's giant football.
struct Ball {
    Chunk chunk{};
    vec2 position{}; ///< In that chunk.
    vec2 velocity{};
    int ticks_in_goal = 0;

    BENDAY_FIELDS(chunk, position, velocity, ticks_in_goal);
};

/// The crew's use of the map.
struct Navigation {
    std::optional<Chunk> chosen; ///< With none, the route leads where it thinks best.
    int open_ticks = 0;          ///< Left until the full map is put away.
    int seat = 0;                ///< Who opened it.

    BENDAY_FIELDS(chosen, open_ticks, seat);
};

struct Car {
    int id = 0;
    int looks = 0;
    benday::Vehicle body;
    Course course;
    vec2 shove{};              ///< How far a van has pushed it from its lane.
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

/// On its way from the roof, the hatch or the cannon. It follows its customer, if it has one.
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

/// What has been done on this drive.
struct Tally {
    int earned = 0;
    int tips = 0;
    int throws = 0;
    int restocks = 0;
    int walks = 0;
    int stops = 0; ///< With the handbrake, on a pitch.
    int jumps = 0;
    int towers = 0;
    int best_streak = 0;
    int dropped = 0;
    int stars = 0;
    int days = 0;
    int rival_takings = 0;
    int sold = 0;

    /// A sale from the hatch counts for its server and for the driver, who brought the customer.
    std::array<int, benday::most_seats> points{};

    BENDAY_FIELDS(earned, tips, throws, restocks, walks, stops, jumps, towers, best_streak, dropped,
                  stars, days, rival_takings, sold, points);
};

/// One seat's part in the fight on the roof.
struct Perch {
    int flicking_at = nobody; ///< The seat that it is about to flick a scoop at.
    int flick_ticks = 0;      ///< Left of its wind-up, and then of its rest.
    int splat_ticks = 0;      ///< Left of wiping its face.
    bool is_ducking = false;

    BENDAY_FIELDS(flicking_at, flick_ticks, splat_ticks, is_ducking);
};

/// What a scoop-off adds. Each seat's takings are its `Tally::points`.
struct Parade {
    Course course;
    benday::SeatSet rivals; ///< As in `benday::Teams`. With none it is each against all.
    int ticks_left = 0;
    std::array<Perch, benday::most_seats> perches;

    BENDAY_FIELDS(course, rivals, ticks_left, perches);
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
    std::optional<Rival> rival;
    std::optional<Gull> gull;
    std::optional<Ball> ball;
    Navigation navigation;
    bool has_met_rival = false; ///< Today.
    int streak = 0;
    int next_gull_at = 0;
    Buzz buzz;
    Tally tally;

    std::optional<int> ticks_closed; ///< While the day's receipt is on show.
    std::optional<int> days_to_play; ///< With none, the drive is endless.
    bool is_race = false;
    std::optional<Parade> parade;
    benday::Outcome outcome = benday::Outcome::running;

    int difficulty = 2;
    benday::Random random{"", "drive"};
    int last_number = 0; ///< Of ids and tickets.

    benday::EventLog<Event> events;

    /// Adds an event that happens at the truck.
    void tell(Happening what, int amount = 0, int seat = 0, int flavour = 0) {
        events.push_back({what, truck.body.position, seat, flavour, amount});
    }

    BENDAY_FIELDS(tuning, city, progress, tick, truck, hands, walker, customers, cars, fallen,
                  cones, rival, gull, ball, navigation, has_met_rival, streak, next_gull_at, buzz,
                  tally, ticks_closed, days_to_play, is_race, parade, outcome, difficulty, random,
                  last_number, events);
};

} // namespace oddjobs::sundae_drive
