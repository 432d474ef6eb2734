#pragma once

#include "oddjobs/jobs/sundae_drive/city/sites.hpp"
#include "oddjobs/jobs/sundae_drive/trade/treat.hpp"

namespace oddjobs::sundae_drive {

/// Saves hold these names.
constexpr std::array<std::string_view, 8> regular_names{"pell", "brine", "tom",  "quill",
                                                        "dot",  "fig",   "plum", "gus"};
constexpr int regular_count = regular_names.size();

/// A regular who has been served so often asks only for "the usual".
constexpr int visits_to_know = 2;

/// A regular's tip grows with each visit, up to so many.
constexpr int most_hearts = 5;

/// A customer with a name, who always orders the same.
struct Regular {
    std::optional<Site> haunt; ///< With none, they turn up at any site.
    Treat usual;
};

const Regular& regular_of(int regular);

} // namespace oddjobs::sundae_drive
