#pragma once

#include "benday/platform/seating.hpp"
#include "oddjobs/screens/pen.hpp"

namespace oddjobs::bin_day {

/// Something in the shop that a cursor can rest on.
struct Stall {
    std::string id;
    Rect area;

    /// It gets the seat of whoever has pressed it, or nothing for the mouse.
    std::function<void(std::optional<int> seat)> press;
};

/// A cursor for each seat, which moves among the stalls on its own.
class ShopCursors {
public:
    /// A cursor starts on that stall, and goes back there if its own has gone.
    explicit ShopCursors(std::string home);

    /// The stalls must include the home.
    const Stall& stall_of(int seat, std::span<const Stall> stalls) const;

    /// Returns whether there was a stall in the key's direction.
    bool move(int seat, benday::Key direction, std::span<const Stall> stalls);

    /// Takes the cursors that are on one stall to another.
    void follow(const std::string& from, const std::string& to);

    /// Draws the cursors of those seats that rest on that page.
    void draw(Pen& pen, const Rect& page, benday::SeatSet seats,
              std::span<const Stall> stalls) const;

private:
    std::string home_;
    std::array<std::string, benday::most_seats> ids_;
};

} // namespace oddjobs::bin_day
