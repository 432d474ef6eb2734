#pragma once

#include "benday/core/fields.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace benday {

/// An sRGB colour with straight alpha. The kit multiplies colours in sRGB, not in linear light.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    bool operator==(const Colour&) const = default;

    BENDAY_FIELDS(red, green, blue, alpha);
};

/// An opaque colour from 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
    return {.red = static_cast<std::uint8_t>(hex >> 16U),
            .green = static_cast<std::uint8_t>(hex >> 8U),
            .blue = static_cast<std::uint8_t>(hex),
            .alpha = 255};
}

/// Parses "#rrggbb" or "#rrggbbaa", in any letter case and with or without the "#". Returns nothing
/// for any other text.
std::optional<Colour> parse_colour(std::string_view text);

/// Writes "#rrggbbaa", or "#rrggbb" for an opaque colour.
std::string format_colour(Colour colour);

/// Linear interpolation: `from` at share 0, and `to` at share 1.
Colour mix(Colour from, Colour to, float share);

/// The colour with an opacity from 0 to 1.
Colour with_opacity(Colour colour, float opacity);

} // namespace benday
