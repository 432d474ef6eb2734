#include "benday/core/colour.hpp"

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

std::uint8_t mix_channel(std::uint8_t from, std::uint8_t to, float share) {
    const float mixed = std::lerp(static_cast<float>(from), static_cast<float>(to), share);
    return static_cast<std::uint8_t>(std::lround(std::clamp(mixed, 0.0f, 255.0f)));
}

} // namespace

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
