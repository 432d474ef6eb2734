#include "oddjobs/jobs/sundae_drive/rules/parade.hpp"

#include "benday/core/assert.hpp"
#include "benday/play/sides.hpp"
#include "oddjobs/jobs/sundae_drive/rules/controls.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/routes.hpp"
#include "oddjobs/jobs/sundae_drive/rules/rules.hpp"
#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"
#include "oddjobs/jobs/sundae_drive/rules/throwing.hpp"

#include <numeric>

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;

Parade& parade_of(State& state) {
    BENDAY_ASSERT(state.parade.has_value());
    return *state.parade;
}

const Parade& parade_of(const State& state) {
    BENDAY_ASSERT(state.parade.has_value());
    return *state.parade;
}

benday::Teams parade_teams(const State& state) {
    return {.seats = static_cast<int>(state.hands.size()), .rivals = parade_of(state).rivals};
}

/// Returns how much it had to give.
int take_dollars(State& state, int seat, int dollars) {
    int& takings = state.tally.points.at(seat);
    const int taken = std::min(takings, dollars);
    takings -= taken;
    return taken;
}

/// A flick at someone who ducks comes back off the giant cone.
void land_flick(State& state, int seat) {
    const Tuning::Parade& tuning = state.tuning.parade;
    Parade& parade = parade_of(state);
    const int target = std::exchange(parade.perches.at(seat).flicking_at, nobody);
    const bool is_ducked = parade.perches.at(target).is_ducking;
    const int victim = is_ducked ? seat : target;
    const int victor = is_ducked ? target : seat;
    const int pinched = take_dollars(state, victim, tuning.pinch);
    state.tally.points.at(victor) += pinched;
    parade.perches.at(victim).splat_ticks = tuning.splat_ticks;
    state.tell(is_ducked ? Happening::flick_ducked : Happening::flick_landed, pinched, victor,
               state.hands.at(seat).flavour);
}

} // namespace

State parade_start(const Tuning& tuning, const benday::Options& options) {
    const Progress own = read_progress(options);
    const Progress progress{.livery = own.livery};
    Tuning festive = tuning;
    festive.traffic.cars = 0;
    festive.customers.count = tuning.parade.crowd;
    festive.crew.throw_ticks = tuning.parade.throw_ticks;
    benday::Options fresh = options;
    write_progress(fresh, progress);

    State state = starting_state(festive, fresh);
    state.progress.orders.clear();
    state.truck.plays_jingle = true;
    // The front of the roof sees customers first, so the places are drawn by lot.
    std::vector<int> places(options.seats);
    std::iota(places.begin(), places.end(), 0);
    benday::Random(options.seed, "roof").shuffle(places);
    for (int seat = 0; seat < options.seats; ++seat) {
        state.hands[seat] = {
            .post = static_cast<Post>(static_cast<int>(Post::roof_left) + places[seat]),
            .flavour = places[seat] % first_flavour_count};
    }
    const benday::Vehicle& truck = state.truck.body;
    const int seconds = benday::lasts_extra().in(options).value_or(tuning.parade.seconds);
    state.parade =
        Parade{.course = course_from(state.city, {truck.position, truck.forward}, {}, Ways::roads),
               .rivals = benday::Teams::of(options).rivals,
               .ticks_left = seconds * benday::ticks_per_second};
    cruise(state);
    return state;
}

void cruise(State& state) {
    constexpr float acceleration = 3;
    Course& course = parade_of(state).course;
    if (const Block* next = course.needs_more() ? state.city.block(course.next_chunk()) : nullptr) {
        const Heading entrance = course.next_entrance();
        course.passages.emplace_back(*next, entrance,
                                     state.random.pick(exits_of(next->streets, entrance)));
    }
    benday::Vehicle& truck = state.truck.body;
    const float speed = std::min(truck.speed() + acceleration * benday::seconds_per_tick,
                                 state.tuning.parade.speed);
    course.along += speed * benday::seconds_per_tick;
    course.pass_border();
    const benday::Pose pose = course.ahead(state.city.origin(), 0);
    truck.position = pose.position;
    truck.forward = pose.forward;
    truck.velocity = pose.forward * speed;
}

void run_parade(State& state) {
    for (Flavour& flavour : state.progress.flavours) {
        flavour.stock = flavour.is_owned ? most_stock : 0;
    }
    for (Customer& customer : state.customers) {
        customer.wants = !customer.is_done && customer.doing == Doing::strolling;
    }
    Parade& parade = parade_of(state);
    for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
        Perch& perch = parade.perches.at(seat);
        perch.splat_ticks = std::max(perch.splat_ticks - 1, 0);
        perch.flick_ticks = std::max(perch.flick_ticks - 1, 0);
        const Tuning::Parade& tuning = state.tuning.parade;
        if (perch.flicking_at != nobody && perch.flick_ticks <= tuning.flick_rest_ticks) {
            land_flick(state, seat);
        }
    }
    if (--parade.ticks_left <= 0) {
        state.outcome = parade_leaders(state)[0] ? benday::Outcome::won : benday::Outcome::lost;
    }
}

void work_perch(State& state, int seat, const benday::Input& input) {
    const Tuning::Parade& tuning = state.tuning.parade;
    Hand& hand = state.hands[seat];
    Perch& perch = parade_of(state).perches.at(seat);
    const benday::Buttons pressed = input.controls.buttons.pressed_since(hand.held);
    hand.held = input.controls.buttons;
    hand.busy_ticks = std::max(hand.busy_ticks - 1, 0);
    if (pressed.has(Button::next) != pressed.has(Button::prev)) {
        choose_flavour(
            state, seat,
            flavour_beside(state.progress, hand.flavour, pressed.has(Button::next) ? 1 : -1));
    }
    const bool is_free = perch.splat_ticks == 0 && perch.flicking_at == nobody;
    perch.is_ducking = is_free && hand.held.has(Button::dash);
    if (!is_free || perch.is_ducking) {
        hand.target = nobody;
        return;
    }
    hand.target = choose_target(state, seat, stick_of(input));
    const Customer* customer = find_customer(state, hand.target);
    if (customer != nullptr && has_every_flavour(state, seat)) {
        hand.flavour = customer->favourite();
    }
    if (pressed.has(Button::use)) {
        offer_scoop(state, seat);
    } else if (const int rival = richest_rival(state, seat);
               pressed.has(Button::attack) && perch.flick_ticks == 0 && rival != nobody) {
        perch.flicking_at = rival;
        perch.flick_ticks = tuning.flick_ticks + tuning.flick_rest_ticks;
        state.tell(Happening::flick_began, 0, seat, hand.flavour);
    }
}

void offer_from_perch(State& state, Customer& customer, int seat, int flavour) {
    const Tuning::Parade& tuning = state.tuning.parade;
    if (flavour != customer.favourite()) {
        take_dollars(state, seat, tuning.waste);
        refuse(state, customer, seat, flavour);
        return;
    }
    const int price = has_every_flavour(state, seat) ? tuning.lone_price : tuning.price;
    state.tally.points.at(seat) += price;
    state.tally.earned += price;
    state.events.push_back({Happening::served, customer.position, seat, flavour, price});
    feed(state, customer, flavour);
}

bool has_every_flavour(const State& state, int seat) {
    const benday::Teams teams = parade_teams(state);
    return teams.rivals.any() && teams.odds_against(seat) > 1;
}

/// Of two who are level, it is the next seat round, so that no seat is picked on.
int richest_rival(const State& state, int seat) {
    const auto seats = static_cast<int>(state.hands.size());
    int richest = nobody;
    for (int step = 1; step < seats; ++step) {
        const int other = (seat + step) % seats;
        if (!benday::side_of(parade_teams(state), seat)[other] &&
            (richest == nobody || state.tally.points.at(other) > state.tally.points.at(richest))) {
            richest = other;
        }
    }
    return richest;
}

int flicker_at(const State& state, int seat) {
    const auto& perches = parade_of(state).perches;
    const auto* const found = std::ranges::find(perches, seat, &Perch::flicking_at);
    return found == perches.end() ? nobody : static_cast<int>(found - perches.begin());
}

int side_takings(const State& state, int seat) {
    return benday::sum_over(benday::side_of(parade_teams(state), seat), state.tally.points);
}

benday::SeatSet parade_leaders(const State& state) {
    return benday::leading_side(parade_teams(state), state.tally.points);
}

} // namespace oddjobs::sundae_drive
