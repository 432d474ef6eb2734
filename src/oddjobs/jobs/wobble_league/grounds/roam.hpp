#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/wobble_league/grounds/layout.hpp"
#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

/// How long an animal stands on a mat before it leads somewhere.
constexpr int mat_ticks = 50;

/// It brings an animal that has been left behind to the others.
constexpr benday::Button rejoin_button = benday::Button::special;

/// What a visit has besides its `Field`.
struct RoamPart {
    Layout layout;
    Membership member;
    int set = outdoors; ///< That everybody is in.

    /// What is solid only outdoors or in one set, by that set's number.
    std::vector<std::pair<int, Rigids::Body>> swapped;

    int mat = nobody; ///< That somebody is on.
    int ticks_on_mat = 0;
    std::optional<Gate> gate; ///< That they have taken.
    std::vector<benday::Buttons> held;

    BENDAY_FIELDS(layout, member, set, swapped, mat, ticks_on_mat, gate, held);
};

/// A visit to the grounds. It ends at a gate.
struct Roam : Field, RoamPart {
    Roam(const benday::Options& options, const Tuning& numbers);

    bool is_open(Area area) const;

    /// Nothing once it is found, or while it is on the other side of a door.
    std::optional<vec3> place_of_find(int find) const;

    /// Those that can be stood on just now: the gates' in their order, and then the doors'.
    std::vector<vec2> mats() const;

    BENDAY_BASES(Field, RoamPart);
};

/// Plays one tick, with one input for each seat. Does nothing once a gate has been taken.
void step(Roam& roam, std::span<const benday::Input> inputs);

} // namespace oddjobs::wobble_league
