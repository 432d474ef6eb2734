#pragma once

#include "benday/core/entry.hpp"

#include <map>
#include <set>

namespace benday {

/// Where the entries of a TOML file stand in it, and which of them have been asked for.
struct Entry::Origin {
    /// At the key's line or, if it is missing, at that of the nearest table round it.
    Error error_at(std::string key, std::string_view cause) const;

    std::string file;
    Report document;
    std::map<std::string, int> lines;
    std::set<std::string> asked_for;
};

} // namespace benday
