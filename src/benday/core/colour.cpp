#include "benday/core/colour.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace benday {
namespace {

std::uint8_t mix_channel(std::uint8_t from, std::uint8_t to, float share) {
    const float mixed = std::lerp(static_cast<float>(from), static_cast<float>(to), share);
    return static_cast<std::uint8_t>(std::lround(std::clamp(mixed, 0.0f, 255.0f)));
}

} // namespace

std::optional<Colour> parse_colour(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
    std::uint32_t value = 0;
    const char* end = std::from_chars(digits.begin(), digits.end(), value, 16).ptr;
    if (end != digits.end() || (digits.size() != 6 && digits.size() != 8)) {
        return std::nullopt;
    }
    if (digits.size() == 6) {
        return rgb(value);
    }
    Colour colour = rgb(value >> 8U);
    colour.alpha = static_cast<std::uint8_t>(value);
    return colour;
}

std::string format_colour(Colour colour) {
    const std::string alpha = colour.alpha == 255 ? "" : fmt::format("{:02x}", colour.alpha);
    return fmt::format("#{:02x}{:02x}{:02x}{}", colour.red, colour.green, colour.blue, alpha);
}

Colour mix(Colour from, Colour to, float share) {
    return {.red = mix_channel(from.red, to.red, share),
            .green = mix_channel(from.green, to.green, share),
            .blue = mix_channel(from.blue, to.blue, share),
            .alpha = mix_channel(from.alpha, to.alpha, share)};
}

Colour with_opacity(Colour colour, float opacity) {
    colour.alpha = mix_channel(0, 255, opacity);
    return colour;
}

} // namespace benday
