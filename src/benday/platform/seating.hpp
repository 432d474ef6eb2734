#pragma once

#include "benday/platform/devices.hpp"
#include "benday/play/input_source.hpp"
#include "benday/play/match.hpp"

namespace benday {

/// Which device plays which seat. A seat whose gamepad is unplugged is reserved until it returns.
class Seating {
public:
    /// The devices must outlive this object. There may be at most `most_seats` seats.
    Seating(Devices& devices, int seats);

    /// Seats a device: in a reserved seat if there is one, or else in the first that a bot has. The
    /// press that joined does not reach the game. Returns false if the device is seated already, or
    /// all seats are taken.
    bool join(DeviceId device);

    /// Like `join`, but until play begins the next device that joins takes over the seat. It suits
    /// a mouse that may only have been used for a menu.
    bool join_for_now(DeviceId device);

    /// Hands the seat to a bot.
    void leave(int seat);

    /// Changes the number of seats. People in seats that no longer exist move to free ones, or else
    /// leave.
    void resize(int seats);

    int seats() const;
    std::optional<int> seat_of(DeviceId device) const;
    std::optional<DeviceId> device_in(int seat) const;
    SeatSet people() const;

    /// The first seat whose gamepad is unplugged.
    std::optional<int> held_seat() const;

    /// The people's inputs for one tick.
    Match::People take_inputs();

    /// One seat's input for one tick, or nothing if no person sits there.
    std::optional<Input> take_input(int seat);

    /// See `Devices::forget_presses`.
    void forget_presses();

private:
    Devices& devices_;
    std::vector<std::optional<DeviceId>> seats_;
    std::optional<DeviceId> stand_in_;
};

/// Feeds a session from whichever device is in a seat, and says when its person joins and leaves.
class SeatSource : public InputSource {
public:
    /// The seating must outlive it.
    SeatSource(Seating& seating, int seat);

    Input input_for(int tick) override;

private:
    Seating& seating_;
    int seat_;
    bool has_person_ = false;
};

} // namespace benday
