#pragma once

#include <string>
#include <string_view>

namespace oddjobs {

/// Longer than any sheet's or map's code.
constexpr std::size_t longest_code = 32'768;

/// A small file's text as one word that can be pasted into a chat, such as "MAP1[…]".
struct TextCode {
    std::string pack(const std::string& text) const;
    /// Text round the code and line breaks in it do not matter. Throws a `benday::Error` that gives
    /// the cause, for a code that is missing or damaged.
    std::string unpack(std::string_view pasted) const;

    std::string_view start; ///< In capitals, up to and with the bracket.
    std::string_view kind;  ///< What errors call it, such as "map".
    std::size_t most_bytes = 0;
};

} // namespace oddjobs
