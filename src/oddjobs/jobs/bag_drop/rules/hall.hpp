#pragma once

#include "benday/core/fields.hpp"
#include "benday/physics/belts.hpp"
#include "oddjobs/jobs/bag_drop/rules/event.hpp"
#include "oddjobs/jobs/bag_drop/rules/leg.hpp"
#include "oddjobs/jobs/bag_drop/solver/model.hpp"

namespace oddjobs::bag_drop {

/// How long a belt takes to move a bag one tile.
constexpr int ticks_per_step = 24;

struct Bag {
    enum class Ride {
        carried,
        beaming,
        snagged, ///< Its belt has let go of it.
        astray,  ///< It has left the belts, or met one that runs against it.
    };

    int number = 0;
    Hue hue = Hue::red;
    Ride ride = Ride::carried;
    benday::Belts::Pose pose;
    benday::Belts::Pose last_pose; ///< A tick of play ago, for the view to blend from.

    Leg leg;
    Leg last_leg;
    int legs_done = 0;
    int ticks_on_leg = 0; ///< Or in the beam.
    int due_from = 0;     ///< When it is to stand in the middle of the feeder.

    BENDAY_FIELDS(number, hue, ride, pose, last_pose, leg, last_leg, legs_done, ticks_on_leg,
                  due_from);
};

/// A board with bags on it, which move by physics. It goes by where each bag really is.
class Hall {
public:
    enum class Pace {
        held, ///< Belts hurry and hold back each bag, to keep it to one tile a step.
        free, ///< Belts run evenly, and bags jostle.
    };

    /// The board must outlive it.
    Hall(const Board& board, Gates gates, Pace pace);

    /// Puts a bag on the feeder. At a held pace it waits there so many ticks.
    void feed(Hue hue, int wait = 0);

    /// Moves on by a tick, and gives the failures of the bags that went astray in it.
    std::vector<Failure> step(Events& events);

    /// Call it before the steps of one tick of play.
    void remember_poses();

    /// Stops the belt under a bag, if it is still on one.
    void snag(int number);
    void remove(int number);
    void set_gate(int index, Gate gate);

    /// Where a bag will be a step from now, if the gates stay as they are.
    Tile next_tile(const Bag& bag) const;

    /// Those on the board, oldest first.
    const std::vector<Bag>& bags() const;
    const Gates& gates() const;
    int clock() const;
    int fed() const;

    /// By colour.
    const std::array<int, hue_count>& delivered() const;

    BENDAY_FIELDS(board_, gates_, pace_, belts_, bags_, clock_, fed_, delivered_);

private:
    Leg leg_onto(Tile tile, Heading heading, Hue hue) const;
    float speed_for(const Bag& bag) const;
    vec2 floor_under(const Bag& bag, vec2 point) const;
    void start_leg(Bag& bag, const Leg& leg);
    std::optional<Mishap> enter(Bag& bag, Heading heading, Events& events);
    void beam(Bag& bag, Events& events);
    Bag& bag_numbered(int number);

    const Board& board_;
    Gates gates_;
    Pace pace_;
    benday::Belts belts_;
    std::vector<Bag> bags_;
    int clock_ = 0;
    int fed_ = 0;
    std::array<int, hue_count> delivered_{};
};

} // namespace oddjobs::bag_drop
