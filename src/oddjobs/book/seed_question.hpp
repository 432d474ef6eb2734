#pragma once

#include "oddjobs/book/book.hpp"

namespace oddjobs {

/// A seed to be typed, where a friend's share code will do too.
struct SeedQuestion {
    std::string prefix; ///< As in `Question`.
    std::string seed;
    const benday::JobFacts& job;
    std::function<void(const std::string& seed)> take_seed;
    /// Gets the job's default options, with those of the code.
    std::function<void(const benday::Options&)> take_code;
};

/// Turns to the page for it. A mistyped code is refused there, and one from other rules says so.
void ask_for_seed(Book& book, const SeedQuestion& question);

/// `chosen`, with the code's attempt if it is still the code's level.
benday::Options with_attempt_of(const std::optional<benday::Options>& code, benday::Options chosen);

} // namespace oddjobs
