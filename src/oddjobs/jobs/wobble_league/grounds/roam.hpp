#pragma once

#include "oddjobs/jobs/wobble_league/grounds/attempt.hpp"
#include "oddjobs/jobs/wobble_league/grounds/layout.hpp"

namespace oddjobs::wobble_league {

/// How long an animal stands on a mat before it leads somewhere.
constexpr int mat_ticks = 50;

/// It brings an animal that has been left behind to the others.
constexpr benday::Button rejoin_button = benday::Button::special;

/// Standing on one takes a gate, opens a room's door or starts a task.
struct Mat {
    enum class Kind { gate, door, task };

    Kind kind{};
    int number = 0; ///< Of the gate, room or task.
    vec2 at{};
};

/// The bodies of what stands in the park.
struct Solids {
    static constexpr bool is_constant = true;

    /// A body that is solid only outdoors, or only in one room.
    struct Swapped {
        Rigids::Body body = 0;
        int room = outdoors;
        vec3 at{};
    };

    std::vector<Swapped> swapped;
    std::vector<Rigids::Body> round;               ///< Animals slip past these.
    std::vector<std::vector<Rigids::Body>> pieces; ///< Of each task whose pieces are solid.
};

/// What a visit has besides its `Field`.
struct RoamPart {
    Layout layout;
    Solids solids;
    Membership member;
    int room = outdoors; ///< That everybody is in.
    Sport sport{};       ///< That every gate's wheel shows.

    int mat = nobody; ///< That somebody is on, among `Roam::mats`.
    int ticks_on_mat = 0;
    bool is_mat_spent = false; ///< After a win, a task's mat must be left before it counts again.
    std::optional<Arena> gate; ///< That they have taken.
    std::vector<benday::Buttons> held;

    std::optional<Attempt> attempt;
    benday::EventLog<Tiding> tidings;

    BENDAY_FIELDS(layout, solids, member, room, sport, mat, ticks_on_mat, is_mat_spent, gate, held,
                  attempt, tidings);
};

/// A visit to the grounds. It ends at a gate.
struct Roam : Field, RoamPart {
    Roam(const benday::Options& options, const Tuning& numbers);

    bool is_open(Area area) const;

    /// Whether a task is under way, with no ruling yet.
    bool is_busy() const;

    vec2 place_of(int seat) const;

    /// Those on this side of the doors. Tasks have none while one is being attempted.
    std::vector<Mat> mats() const;

    /// Stands the first seat at a place, and the others beside it.
    void gather(vec2 place, vec2 facing);

    /// How everybody looks just now.
    Entrants entrants() const;

    BENDAY_BASES(Field, RoamPart);
};

/// Plays one tick, with one input for each seat. Does nothing once a gate has been taken.
void step(Roam& roam, std::span<const benday::Input> inputs);

} // namespace oddjobs::wobble_league
