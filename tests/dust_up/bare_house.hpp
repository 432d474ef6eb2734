#pragma once

#include "dust_up/bout.hpp"

namespace oddjobs::dust_up {

constexpr int tidy_seat = 0;
constexpr int mess_seat = 1;

inline benday::Controls pressing(benday::Button button, int x = 0) {
    benday::Controls controls{.x = x};
    controls.buttons.add(button);
    return controls;
}

/// A house with no bots and nothing that comes by itself. It holds a whole plant by the wrecker,
/// and far off upstairs one thing of each side's, so that nobody has a knockout.
class InABareHouse : public testing::Test {
public:
    explicit InABareHouse(const benday::Options& options = options_for(1, 1)) : bout(options) {
        constexpr std::size_t room_for_things = 16;
        state.parcel_ticks = 0;
        state.prize.ticks_left = 0;
        state.pet = {};
        state.pantries = {};
        state.toys.clear();
        state.things.clear();
        state.things.reserve(room_for_things);
        add(Kind::plant, {4000, 0});
        add(Kind::vase, {22'000, upper_floor});
        add(Kind::vase, {24'000, upper_floor}, Side::mess);
        tidy.at = {20'000, 0};
        mess.at = {3500, 0};
    }

    Thing& add(Kind kind, ivec2 at, Side owner = Side::tidy) {
        state.things.push_back({kind, at});
        state.things.back().work(owner, full_health);
        return state.things.back();
    }

    Thing& plant() {
        return state.things.front();
    }

    void play(const benday::Controls& cleaners, const benday::Controls& wreckers, int ticks = 1) {
        bout.inputs.at(tidy_seat).controls = cleaners;
        bout.inputs.at(mess_seat).controls = wreckers;
        for (int tick = 0; tick < ticks; ++tick) {
            bout.play_inputs();
        }
    }

    void play_seat(int seat, const benday::Controls& controls, int ticks = 1) {
        play(seat == tidy_seat ? controls : benday::Controls{},
             seat == mess_seat ? controls : benday::Controls{}, ticks);
    }

    void wait(int ticks) {
        play({}, {}, ticks);
    }

    void press(int seat, benday::Button button = work_button) {
        play_seat(seat, pressing(button));
        wait(tuning.swing_ticks);
    }

    void press_thrice(int seat) {
        for (int count = 0; count < full_health; ++count) {
            press(seat);
        }
    }

    /// The cleaner stands that far to the wrecker's right, and they face each other.
    void face_off(int distance) {
        mess.at = {12'000, 0};
        mess.facing = 1;
        tidy.at = mess.at + ivec2{distance, 0};
        tidy.facing = -1;
    }

    int wind_up_of(Side side) const {
        return state.terms.leeway(tuning.weapons.at(index_of(side)).wind_up_ticks);
    }

    Bout bout;
    const Tuning& tuning = shipped_tuning();
    State& state = bout.state;
    Alien& tidy = state.aliens[tidy_seat];
    Alien& mess = state.aliens[mess_seat];
};

} // namespace oddjobs::dust_up
