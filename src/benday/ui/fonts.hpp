#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace benday {

/// Letters that no font on this machine has, and that are drawn as boxes.
struct MissingFonts {
    /// Such as "no font has U+D55C and 40 more letters; on Debian, install fonts-noto-cjk".
    std::string message() const;

    std::u32string letters;
    std::string packages; ///< Debian's, with spaces between them.
};

/// Empty if all of the UTF-8 text can be drawn.
std::optional<MissingFonts> missing_fonts(std::string_view text);

} // namespace benday
