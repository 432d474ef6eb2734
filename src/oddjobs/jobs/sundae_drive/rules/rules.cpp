#include "oddjobs/jobs/sundae_drive/rules/rules.hpp"

#include "benday/core/assert.hpp"
#include "oddjobs/jobs/sundae_drive/rules/controls.hpp"
#include "oddjobs/jobs/sundae_drive/rules/counter.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/driving.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/gadgets.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/navigation.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"
#include "oddjobs/jobs/sundae_drive/rules/parade.hpp"
#include "oddjobs/jobs/sundae_drive/rules/pitches.hpp"
#include "oddjobs/jobs/sundae_drive/rules/rival.hpp"
#include "oddjobs/jobs/sundae_drive/rules/stunts.hpp"
#include "oddjobs/jobs/sundae_drive/rules/throwing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/tower.hpp"
#include "oddjobs/jobs/sundae_drive/rules/traffic.hpp"
#include "oddjobs/jobs/sundae_drive/rules/walking.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;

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

/// As a day starts, the truck faces the shorter way to its first crowd.
void face_the_trade(State& state) {
    const std::optional<Destination> goal = suggested_destination(state);
    if (!goal) {
        return;
    }
    benday::Vehicle& truck = state.truck.body;
    if (should_turn_round(state.city, {truck.position, truck.forward}, goal->stretch(),
                          Ways::short_cuts, 0)) {
        truck.forward = -truck.forward;
        put_back_in_lane(state);
    }
}

/// With nobody at the wheel, the truck brakes.
void move_truck(State& state, std::span<const Input> inputs) {
    const int driver = state.ticks_closed ? nobody : seat_at(state, Post::wheel);
    if (state.walker) {
        walk(state, *state.walker, driver == nobody ? vec2{} : stick_of(inputs[driver]));
    }
    benday::Pedals pedals{.handbrake = true};
    if (driver != nobody && is_driving(state, driver)) {
        pedals = benday::pedals_for(stick_of(inputs[driver]),
                                    inputs[driver].controls.buttons.has(Button::dash));
    }
    if (state.truck.gazing_ticks > 0) {
        pedals = {.throttle = state.truck.body.speed() > 1 ? -1.0f : 0.0f, .steer = pedals.steer};
    }
    drive_truck(state, pedals);
    judge_stop(state, pedals.handbrake);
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
    if (state.rival) {
        state.rival->body.position += by;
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
    mend_orders(state);
}

void trade(State& state, std::span<const Input> inputs) {
    for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
        work_seat(state, seat, inputs[seat]);
    }
    move_truck(state, inputs);
    follow_driver(state);
    move_traffic(state);
    move_rival(state);
    renew_crowd(state);
    move_customers(state);
    if (state.truck.gazing_ticks == 0) {
        share_out_orders(state);
    }
    fly_cones(state);
    play_at_sites(state);
    const int mate = seat_at(state, Post::hatch);
    carry_tower(state, mate == nobody ? 0 : stick_of(inputs[mate]).x);

    rest_gadgets(state);
    follow_route(state);
    look_around(state);
    let_prices_recover(state);
    pass_time(state);
}

void hold_parade(State& state, std::span<const Input> inputs) {
    // The seats take turns to go first, since the first throw at a customer is the only one.
    const auto seats = static_cast<int>(state.hands.size());
    for (int turn = 0; turn < seats; ++turn) {
        const int seat = (state.tick + turn) % seats;
        work_perch(state, seat, inputs[seat]);
    }
    cruise(state);
    follow_driver(state);
    renew_crowd(state);
    move_customers(state);
    fly_cones(state);
    run_parade(state);
}

/// The street carries on behind the receipt.
void wind_down(State& state, std::span<const Input> inputs) {
    bool is_pressed = false;
    for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
        const benday::Buttons now = inputs[seat].controls.buttons;
        is_pressed =
            now.pressed_since(std::exchange(state.hands[seat].held, now)).has(Button::use) ||
            is_pressed;
    }
    move_truck(state, inputs);
    follow_driver(state);
    move_traffic(state);
    move_customers(state);
    read_receipt(state, is_pressed);
}

} // namespace

State starting_state(const Tuning& tuning, const benday::Options& options) {
    const Progress progress = read_progress(options);
    const std::int64_t clock =
        std::int64_t{progress.day} * tuning.days.ticks + progress.ticks_today;
    State state{.tuning = tuning,
                .city = {options.seed, progress.chunk},
                .progress = progress,
                .days_to_play = days_extra().in(options),
                .difficulty = options.difficulty,
                .random = {options.seed, "drive", clock}};
    for (int seat = 0; seat < options.seats; ++seat) {
        const auto post = static_cast<Post>(seat);
        put_cone_back(state, state.hands.emplace_back(
                                 Hand{.post = post, .is_at_counter = post == Post::hatch}));
    }
    if (progress.heard_of.empty()) {
        hear_of_regions(state.progress, state.city.middle().region.id, 1);
    }
    park(state);
    if (!progress.parked || progress.ticks_today == 0) {
        face_the_trade(state);
    }
    if (progress.ticks_today >= tuning.days.ticks) {
        begin_day(state);
    } else {
        mend_orders(state);
        fill_streets(state);
    }
    move_traffic(state);
    return state;
}

benday::Extra<int> days_extra() {
    constexpr int most_days = 1000;
    return benday::number_extra("days", 1, most_days);
}

void step(State& state, std::span<const Input> inputs) {
    BENDAY_ASSERT(inputs.size() >= state.hands.size());
    const Liveries before = liveries_earned(state.progress);
    state.events.start_tick();
    ++state.tick;
    if (state.parade) {
        hold_parade(state, inputs);
        return;
    }
    for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
        obey(state, seat, inputs[seat]);
        fire_events(state, inputs[seat]);
    }
    if (state.ticks_closed) {
        wind_down(state, inputs);
    } else {
        trade(state, inputs);
    }

    const Liveries fresh = liveries_earned(state.progress) & ~before;
    for (int livery = 0; livery < std::ssize(livery_names); ++livery) {
        if (fresh[livery]) {
            state.tell(Happening::earned_livery, livery);
        }
    }
}

Progress progress_to_save(const State& state) {
    const benday::Vehicle& truck = state.truck.body;
    Progress progress = state.progress;
    for (const Hand& hand : state.hands) {
        for (const int flavour : hand.cone.treat.scoops) {
            count_up(progress.flavours.at(flavour).stock, 1, most_stock);
        }
    }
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
    if (input.fires("last-orders")) {
        const Tuning::Days& days = state.tuning.days;
        state.progress.ticks_today =
            std::max(state.progress.ticks_today, days.ticks - days.last_orders_ticks - 1);
    }
    if (input.fires("new-day")) {
        begin_day(state);
    }
}

} // namespace oddjobs::sundae_drive
