#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace benday {

/// Characters that no font on this machine has, and that are drawn as boxes.
struct MissingFonts {
    /// A message such as "no font has the letter U+D55C and 40 more; on Debian, install
    /// fonts-noto-cjk".
    std::string message() const;

    std::u32string letters;
    std::string packages; ///< The Debian packages that have them, separated by spaces.
};

/// Finds the characters of a UTF-8 text that cannot be drawn. Empty if there are none.
std::optional<MissingFonts> missing_fonts(std::string_view text);

} // namespace benday
