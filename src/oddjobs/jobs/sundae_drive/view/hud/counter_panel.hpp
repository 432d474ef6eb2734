#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/rules/counter.hpp"
#include "oddjobs/jobs/sundae_drive/view/customers_view.hpp"

namespace oddjobs::sundae_drive {

/// The close-up of the counter along the bottom of the picture: the dispensers, each server's cone,
/// the customer's hand and the tickets.
class CounterPanel {
public:
    void advance(const State& state, benday::SeatSet people);
    void react(const State& state, const Event& event);

    /// Whether it fills the bottom of the picture.
    bool is_up() const;

    /// Adds the room that it uses to `taken`.
    void draw(const benday::Frame& frame, const State& state, const CustomersView& customers,
              std::vector<benday::Rect>& taken);

    /// The column of pixels in which a seat's cone was last drawn, if it was.
    std::optional<benday::Rect> zone_of(int seat) const;

private:
    /// Something that has just happened at a place along the counter.
    struct Moment {
        Event event;
        float place = 0;
        int age = 0;
    };

    void draw_dispensers(const benday::Frame& frame, const State& state,
                         std::span<const Dispenser> row) const;
    void draw_cones(const benday::Frame& frame, const State& state);
    static void draw_moment(const benday::Frame& frame, const State& state, const Moment& moment);

    float risen_ = 0;                               ///< From 0, out of sight, to 1.
    float size_ = 1;                                ///< It is small while the truck is under way.
    std::array<vec2, benday::most_seats> places_{}; ///< Of each cone, at the last two ticks.
    std::array<std::optional<benday::Rect>, benday::most_seats> zones_;
    std::vector<Moment> moments_;
};

/// The dispenser that a hand should make for next, or the counter's end. It is empty if there is no
/// order to fill, or one that must be remembered.
std::optional<int> next_place(const State& state, const Hand& hand, std::span<const Dispenser> row);

} // namespace oddjobs::sundae_drive
