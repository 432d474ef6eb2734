#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/bag_drop/rules/bag.hpp"
#include "oddjobs/jobs/bag_drop/rules/event.hpp"
#include "oddjobs/jobs/bag_drop/rules/layout.hpp"
#include "oddjobs/jobs/bag_drop/solver/model.hpp"

namespace oddjobs::bag_drop {

/// A board with bags on it, which move by physics. It goes by where each bag really is.
class Hall {
public:
    /// See `held_speed` and `free_speed`.
    enum class Pace { held, free };

    /// What one flight has aboard.
    struct Load {
        int bags = 0;
        int last_boarded_at = 0;

        BENDAY_FIELDS(bags, last_boarded_at);
    };

    /// The track must outlive it.
    Hall(const Track& track, Gates gates, Pace pace);

    /// Puts a bag on its feeder. At a held pace it waits there so many ticks.
    void feed(Luggage luggage, int wait = 0);

    /// Moves on by a tick, and gives the failures of the bags that went astray in it. The belts on
    /// the `stalled` tiles stand still.
    std::vector<Failure> step(Events& events, const TileSet& stalled = {});

    /// Call it before the steps of one tick of play.
    void remember_poses();

    /// Stops the belt under a bag, if it is still on one.
    void snag(int number);

    /// A wedged bag stays where it is, whatever runs into it, until it is set straight.
    void wedge(int number);
    void set_straight(int number);

    /// Throws a bag off the junction that it is on or about to reach, by one of its ways.
    void shove(int number, Tile junction, Heading way);

    void remove(int number);
    void set_gate(int index, Gate gate);

    /// Where a bag will be a step from now, if the gates stay as they are.
    Tile next_tile(const Bag& bag) const;

    /// Those on the board, oldest first.
    const std::vector<Bag>& bags() const;

    /// Null once it has left the board.
    const Bag* find_bag(int number) const;

    /// The bags that ran into each other in the last tick.
    const std::vector<std::pair<int, int>>& hard_knocks() const;

    const Board& board() const;
    const Gates& gates() const;
    int clock() const;
    int fed() const;

    /// By the bags' colours, and by flights.
    const std::array<int, hue_count>& delivered() const;
    int aboard(Tile flight) const;

    BENDAY_FIELDS(track_, gates_, pace_, belts_, bags_, hard_knocks_, clock_, fed_, delivered_,
                  loads_);

private:
    Leg leg_onto(Tile tile, Heading heading, Hue hue) const;
    vec2 floor_under(const Bag& bag, vec2 point) const;
    void move_bags(Events& events, const TileSet& stalled);
    void start_leg(Bag& bag, const Leg& leg);
    std::optional<Mishap> enter(Bag& bag, Heading heading, Events& events);
    std::optional<Mishap> board_flight(const Bag& bag, Events& events);
    void pass_middle(Bag& bag, Events& events);
    void beam(Bag& bag, Events& events);
    Bag& bag_numbered(int number);

    const Track* track_;
    Gates gates_;
    Pace pace_;
    benday::Belts belts_;
    std::vector<Bag> bags_;
    std::vector<std::pair<int, int>> hard_knocks_;
    int clock_ = 0;
    int fed_ = 0;
    std::array<int, hue_count> delivered_{};
    ByTile<Load> loads_;
};

} // namespace oddjobs::bag_drop
