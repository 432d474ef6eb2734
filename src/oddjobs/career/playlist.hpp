#pragma once

#include "oddjobs/career/save.hpp"

namespace oddjobs {

/// A short game for all four seats.
struct PartyRound {
    /// Its job or, in Wobble League, its sport: what its card teaches.
    std::string_view subject() const;

    std::string job;
    benday::Options options;
    std::optional<int> whistle_ticks; ///< After which a job with no end is stopped.
};

/// No job comes twice in a row. Places and sports take turns, and so do the pairs in contests. The
/// save gives the animals, their hats and the truck's paint.
std::vector<PartyRound> make_playlist(const PartyPlan& plan, const Save& save);

} // namespace oddjobs
