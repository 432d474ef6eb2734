#include "benday/ui/fonts.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/text.hpp"
#include "benday/ui/internal/painter.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <set>

namespace benday {
namespace {

std::string_view package_for(gunichar letter) {
    switch (g_unichar_get_script(letter)) {
    case G_UNICODE_SCRIPT_BOPOMOFO:
    case G_UNICODE_SCRIPT_HAN:
    case G_UNICODE_SCRIPT_HANGUL:
    case G_UNICODE_SCRIPT_HIRAGANA:
    case G_UNICODE_SCRIPT_KATAKANA:
        return "fonts-noto-cjk";
    default:
        return g_unichar_type(letter) == G_UNICODE_OTHER_SYMBOL ? "fonts-symbola"
                                                                : "fonts-noto-core";
    }
}

} // namespace

std::string MissingFonts::message() const {
    BENDAY_ASSERT(!letters.empty());
    const std::size_t more = letters.size() - 1;
    return fmt::format("no font has the letter U+{:04X}{}; on Debian, install {}",
                       static_cast<std::uint32_t>(letters.front()),
                       more > 0 ? fmt::format(" and {} more", more) : "", packages);
}

std::optional<MissingFonts> missing_fonts(std::string_view text) {
    // A TOML or JSON string may hold a NUL, which `is_utf8` refuses.
    BENDAY_ASSERT(std::ranges::all_of(split(text, std::string_view("\0", 1)), is_utf8));
    std::set<std::string_view> characters;
    while (!text.empty()) {
        const std::string_view character =
            text.substr(0, g_utf8_skip[static_cast<unsigned char>(text.front())]);
        if (character.size() > 1) {
            characters.insert(character);
        }
        text.remove_prefix(character.size());
    }
    std::u32string letters;
    std::set<std::string_view> packages;
    for (const std::string_view character : characters) {
        if (!has_glyphs_for(character)) {
            letters += static_cast<char32_t>(g_utf8_get_char(std::string(character).c_str()));
            packages.insert(package_for(letters.back()));
        }
    }
    if (letters.empty()) {
        return std::nullopt;
    }
    return MissingFonts{letters, fmt::format("{}", fmt::join(packages, " "))};
}

} // namespace benday
