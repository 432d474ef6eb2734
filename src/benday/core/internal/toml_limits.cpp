#include "benday/core/internal/toml_limits.hpp"

#include "benday/core/error.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace benday {
namespace {

/// Where the last character is of the string that opens at `start`.
std::size_t end_of_string(std::string_view toml, std::size_t start) {
    const char quote = toml[start];
    const std::string triple(3, quote);
    const bool is_long = toml.substr(start).starts_with(triple);
    const std::string closing = is_long ? triple : std::string(1, quote);
    std::size_t at = start + closing.size();
    while (at < toml.size() && !toml.substr(at).starts_with(closing)) {
        at += quote == '"' && toml[at] == '\\' ? 2 : 1;
    }
    // A long string may end in quotes of its own.
    return is_long ? std::min(toml.find_first_not_of(quote, at), toml.size()) - 1 : at;
}

} // namespace

void refuse_deep_keys(std::string_view toml, std::string_view file) {
    constexpr int most_parts = 16;
    int parts = 1;
    for (std::size_t at = 0; at < toml.size(); ++at) {
        const char letter = toml[at];
        if (letter == '"' || letter == '\'') {
            at = end_of_string(toml, at);
        } else if (letter == '#') {
            at = std::min(toml.find('\n', at), toml.size()) - 1;
        } else if (letter == '=' || letter == ',' || letter == '\n') {
            parts = 1;
        } else if (letter == '.' && ++parts > most_parts) {
            const auto line = static_cast<int>(std::ranges::count(toml.substr(0, at), '\n')) + 1;
            throw Error(file, line, fmt::format("a key is over the limit of {} parts", most_parts));
        }
    }
}

} // namespace benday
