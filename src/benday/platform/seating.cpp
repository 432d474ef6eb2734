#include "benday/platform/seating.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>
#include <utility>

namespace benday {

Seating::Seating(Devices& devices, int seats) : devices_(devices), seats_(seats) {
    BENDAY_ASSERT(seats >= 0 && seats <= most_seats);
}

bool Seating::join(DeviceId device) {
    if (seat_of(device)) {
        return false;
    }
    std::optional<int> seat = held_seat();
    if (!seat && stand_in_) {
        seat = seat_of(*stand_in_);
        stand_in_.reset();
    }
    for (int next = 0; next < seats() && !seat; ++next) {
        if (!seats_[next]) {
            seat = next;
        }
    }
    if (seat) {
        seats_[*seat] = device;
        devices_.forget_presses(device);
    }
    return seat.has_value();
}

bool Seating::join_for_now(DeviceId device) {
    const bool has_joined = join(device);
    if (has_joined) {
        stand_in_ = device;
    }
    return has_joined;
}

void Seating::leave(int seat) {
    seats_.at(seat).reset();
}

void Seating::resize(int seats) {
    BENDAY_ASSERT(seats >= 0 && seats <= most_seats);
    const std::vector<std::optional<DeviceId>> before = seats_;
    seats_.resize(seats);
    for (const std::optional<DeviceId> device : before) {
        const auto free = std::ranges::find(seats_, std::optional<DeviceId>());
        if (device && !seat_of(*device) && free != seats_.end()) {
            *free = device;
        }
    }
}

int Seating::seats() const {
    return static_cast<int>(seats_.size());
}

std::optional<int> Seating::seat_of(DeviceId device) const {
    for (int seat = 0; seat < seats(); ++seat) {
        if (seats_[seat] == device) {
            return seat;
        }
    }
    return std::nullopt;
}

std::optional<DeviceId> Seating::device_in(int seat) const {
    return seats_.at(seat);
}

SeatSet Seating::people() const {
    SeatSet taken;
    for (int seat = 0; seat < seats(); ++seat) {
        taken[seat] = seats_[seat].has_value();
    }
    return taken;
}

std::optional<int> Seating::held_seat() const {
    for (int seat = 0; seat < seats(); ++seat) {
        const std::optional<DeviceId> device = seats_[seat];
        if (device && !devices_.is_connected(*device)) {
            return seat;
        }
    }
    return std::nullopt;
}

Match::People Seating::take_inputs() {
    Match::People inputs;
    for (int seat = 0; seat < seats(); ++seat) {
        inputs[seat] = take_input(seat);
    }
    return inputs;
}

std::optional<Input> Seating::take_input(int seat) {
    stand_in_.reset();
    const std::optional<DeviceId> device = device_in(seat);
    if (!device) {
        return std::nullopt;
    }
    return Input{.controls = devices_.take_controls(*device)};
}

void Seating::forget_presses() {
    for (const std::optional<DeviceId> device : seats_) {
        if (device) {
            devices_.forget_presses(*device);
        }
    }
}

SeatSource::SeatSource(Seating& seating, int seat) : seating_(seating), seat_(seat) {}

Input SeatSource::input_for(int /*tick*/) {
    const std::optional<Input> taken = seating_.take_input(seat_);
    Input input = taken.value_or(Input{});
    if (std::exchange(has_person_, taken.has_value()) != taken.has_value()) {
        input.commands.push_back(to_command(taken ? SessionCommand::join : SessionCommand::leave));
    }
    return input;
}

} // namespace benday
