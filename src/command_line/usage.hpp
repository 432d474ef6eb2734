#pragma once

#include "benday/core/error.hpp"
#include "benday/scene/look.hpp"

#include <span>

namespace command_line {

/// A mistake on the command line, which ends the program with status 2.
class UsageError : public benday::Error {
public:
    using Error::Error;
};

/// Runs `read`, and makes any `Error` that it throws a mistake of usage.
template <typename Read>
auto as_usage(const Read& read, std::string_view prefix = "") {
    try {
        return read();
    } catch (const benday::Error& problem) {
        throw UsageError(std::string(prefix) + problem.what());
    }
}

// These throw `UsageError`.
benday::ivec2 parse_size(std::string_view text);
benday::Quality parse_quality(std::string_view text);
int parse_count(std::string_view option, std::string_view text, int least, int most);
float parse_number(std::string_view option, std::string_view text, float least, float most);

/// A name with no ending will do too. `kind` is such as "PNG".
void require_ending(std::string_view option, const std::string& file, std::string_view kind);

} // namespace command_line
