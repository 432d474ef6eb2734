#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/bin_day/town/town.hpp"

#include <array>
#include <string_view>

namespace oddjobs::bin_day {

enum class Work { bin, skip, fire, pest, sofa };

inline constexpr std::array all_work{Work::bin, Work::skip, Work::fire, Work::pest, Work::sofa};

std::string_view name_of(Work work);

/// A value for each kind of work.
template <typename Value>
struct ByWork {
    std::array<Value, all_work.size()> values{};

    Value& operator[](Work work) {
        return values[static_cast<std::size_t>(work)];
    }

    const Value& operator[](Work work) const {
        return values[static_cast<std::size_t>(work)];
    }

    BENDAY_FIELDS(values);
};

using WorkCount = ByWork<int>;

/// Whether there is at least as much of every kind.
bool covers(const WorkCount& supply, const WorkCount& demand);

/// What is in a bin, which decides how it must be handled.
enum class Contents {
    rubbish,
    glass,   ///< It goes in the chute on the truck's left.
    paper,   ///< It goes in the chute on the right.
    prize,   ///< It stands behind a hedge, and pays well.
    ticking, ///< It must be caught a few times before it is safe.
    stowaway
};

/// Where a piece of work waits when the level starts. The minimap shows them all.
struct Spot {
    Work work = Work::bin;
    Tile tile{};
    vec2 position{};
    Heading facing = Heading::south; ///< Toward the road.
    Contents contents = Contents::rubbish;
    bool is_hidden = false; ///< In the dark.

    /// Whether a level may count on it being done, as it may not on a prize.
    bool is_counted_on() const {
        return contents != Contents::prize;
    }
};

} // namespace oddjobs::bin_day
