#include "oddjobs/jobs/sundae_drive/rules/rules.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/driving.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"
#include "oddjobs/jobs/sundae_drive/rules/serving.hpp"
#include "oddjobs/jobs/sundae_drive/rules/traffic.hpp"
#include "oddjobs/jobs/sundae_drive/rules/walking.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;
using benday::Buttons;
using benday::Input;

using Liveries = std::bitset<livery_names.size()>;

Liveries liveries_earned(const Progress& progress) {
    Liveries earned;
    for (int livery = 0; livery < std::ssize(livery_names); ++livery) {
        earned[livery] = feat_for(progress, livery).is_done();
    }
    return earned;
}

void park(State& state) {
    const Block& block = state.city.middle();
    benday::Pose pose = block.streets.arms().front().line.at(benday::junction_reach);
    if (block.depot_bay) {
        pose = {block.depot_bay->centre, block.depot_bay->forward};
    }
    pose = state.progress.parked.value_or(pose);
    state.truck.body = {
        .position = pose.position, .forward = pose.forward, .half_size = truck_half_size};

    const bool is_on_road = state.city.nearest_street(pose.position).gap < kerb_offset - 1;
    if (!state.progress.parked || !is_on_road) {
        put_back_in_lane(state);
    }
}

vec2 stick_of(const Input& input) {
    return vec2{input.controls.x, input.controls.y} / float{benday::full_stick};
}

void obey(State& state, int seat, const benday::Command& command) {
    if (command.size() != 2) {
        return;
    }
    const std::optional<int> flavour = benday::find_name(flavour_names, command[1]);
    const int money = state.progress.money;
    if (command[0] == "choose" && flavour) {
        choose_flavour(state, seat, *flavour);
    } else if (command[0] == "buy" && buy(state.progress, state.tuning, command[1])) {
        state.events.push_back({Happening::bought, state.truck.body.position, seat,
                                flavour.value_or(0), money - state.progress.money});
    }
}

void work_cab(State& state, Buttons pressed) {
    if (pressed.has(Button::attack)) {
        state.truck.plays_jingle = !state.truck.plays_jingle;
    }
    if (!pressed.has(Button::special)) {
        return;
    }
    if (state.truck.is_stuck) {
        put_back_in_lane(state);
        state.events.push_back({.what = Happening::was_reset, .at = state.truck.body.position});
    } else {
        step_in_or_out(state);
    }
}

void work_seat(State& state, int seat, const Input& input) {
    Hand& hand = state.hands[seat];
    const Buttons pressed = input.controls.buttons.pressed_since(hand.held);
    hand.held = input.controls.buttons;
    hand.busy_ticks = std::max(hand.busy_ticks - 1, 0);
    for (const benday::Command& command : input.commands) {
        obey(state, seat, command);
    }
    if (pressed.has(Button::prev) != pressed.has(Button::next)) {
        const int way = pressed.has(Button::next) ? 1 : -1;
        choose_flavour(state, seat, flavour_beside(state.progress, hand.flavour, way));
    }
    if (seat == driver_seat) {
        work_cab(state, pressed);
    }

    const int seen = hand.target;
    hand.target = choose_target(state, seat, stick_of(input));
    const Customer* customer = find_customer(state, hand.target);
    const bool has_scoop = state.progress.flavours[hand.flavour].stock > 0;
    if (pressed.has(Button::use) && is_at_depot(state) && (customer == nullptr || !has_scoop)) {
        restock(state, seat);
        return;
    }

    // A press is for the customer whom the player saw, and waits until the hand is free.
    const bool is_meant = customer != nullptr && (seen == hand.target || seen == nobody);
    hand.is_eager = is_meant && (hand.is_eager || pressed.has(Button::use));
    if (hand.is_eager && hand.busy_ticks == 0) {
        hand.is_eager = false;
        serve(state, seat);
    }
}

void move_driver(State& state, const Input& input) {
    if (state.walker) {
        walk(state, *state.walker, stick_of(input));
        drive_truck(state, {.handbrake = true});
    } else {
        drive_truck(state,
                    benday::pedals_for(stick_of(input), input.controls.buttons.has(Button::dash)));
    }
}

void shift_everything(State& state, vec2 by) {
    state.truck.body.position += by;
    if (state.walker) {
        state.walker->position += by;
    }
    for (Customer& customer : state.customers) {
        customer.position += by;
    }
    for (Car& car : state.cars) {
        car.body.position += by;
    }
    for (Cone& cone : state.cones) {
        cone.from += by;
        cone.to += by;
    }
    for (Event& event : state.events.kept()) {
        event.at += by;
    }
}

void follow_driver(State& state) {
    constexpr float leeway = 1; // So that standing on a border does not load blocks over and over.
    const vec2 driver = driver_pose(state).position;
    if (std::max(std::abs(driver.x), std::abs(driver.y)) < chunk_metres / 2 + leeway) {
        return;
    }
    const Chunk entered = chunk_at(state.city.origin(), driver);
    shift_everything(state, -offset_between(state.city.origin(), entered));
    state.city.move_to(entered);
    std::erase_if(state.fallen,
                  [&](const FallenProp& prop) { return state.city.block(prop.chunk) == nullptr; });
}

} // namespace

State starting_state(const Tuning& tuning, const benday::Options& options) {
    const Progress progress = read_progress(options);
    const std::int64_t clock =
        std::int64_t{progress.day} * tuning.days.ticks + progress.ticks_today;
    State state{.tuning = tuning,
                .city = {options.seed, progress.chunk},
                .progress = progress,
                .hands = std::vector<Hand>(options.seats),
                .difficulty = options.difficulty,
                .random = {options.seed, "drive", clock}};
    park(state);
    mend_orders(state);
    renew_crowd(state);
    move_traffic(state);
    return state;
}

void step(State& state, std::span<const Input> inputs) {
    BENDAY_ASSERT(inputs.size() >= state.hands.size());
    const Liveries before = liveries_earned(state.progress);
    state.events.start_tick();
    ++state.tick;

    for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
        work_seat(state, seat, inputs[seat]);
        fire_events(state, inputs[seat]);
    }
    move_driver(state, inputs[driver_seat]);
    follow_driver(state);
    move_traffic(state);
    renew_crowd(state);
    move_customers(state);
    fly_cones(state);

    look_around(state);
    pass_time(state);
    let_prices_recover(state);

    const Liveries fresh = liveries_earned(state.progress) & ~before;
    for (int livery = 0; livery < std::ssize(livery_names); ++livery) {
        if (fresh[livery]) {
            state.events.push_back({.what = Happening::earned_livery,
                                    .at = state.truck.body.position,
                                    .amount = livery});
        }
    }
}

Progress progress_to_save(const State& state) {
    const benday::Vehicle& truck = state.truck.body;
    Progress progress = state.progress;
    progress.chunk = chunk_at(state.city.origin(), truck.position);
    const vec2 place = truck.position - offset_between(state.city.origin(), progress.chunk);
    progress.parked = {glm::clamp(place, -chunk_metres / 2, chunk_metres / 2), truck.forward};
    return progress;
}

void fire_events(State& state, const benday::Input& input) {
    if (input.fires("heatwave")) {
        begin_occasion(state, Occasion::heatwave);
    }
    if (input.fires("school-out")) {
        begin_occasion(state, Occasion::school_out);
    }
    if (input.fires("craze")) {
        begin_occasion(state, Occasion::craze);
    }
    if (input.fires("new-day")) {
        begin_day(state);
    }
}

} // namespace oddjobs::sundae_drive
