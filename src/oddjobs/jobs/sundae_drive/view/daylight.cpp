#include "oddjobs/jobs/sundae_drive/view/daylight.hpp"

#include "oddjobs/jobs/sundae_drive/scenery/scenery.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::rgb;

/// Shadows draw in as night falls, and are gone once it has. The haze draws in too.
constexpr vec2 shadow_reaches{52, 16};
constexpr float sight_by_night = 125;

struct Skyscape {
    Colour horizon;
    Colour zenith;
    Colour cloud;
    Colour haze;
};

void blend_in(benday::Look& look, const Skyscape& sky, float share) {
    look.sky.horizon = mix(look.sky.horizon, sky.horizon, share);
    look.sky.zenith = mix(look.sky.zenith, sky.zenith, share);
    look.sky.cloud = mix(look.sky.cloud, sky.cloud, share);
    look.air.colour = mix(look.air.colour, sky.haze, share);
}

} // namespace

float darkness_at(float share_of_day) {
    return glm::smoothstep(0.6f, 0.82f, share_of_day);
}

void set_daylight(benday::Look& look, float share_of_day) {
    constexpr Skyscape afternoon{rgb(0xffe9e4), rgb(0x86bdff), rgb(0xffffff), rgb(0xffe0e6)};
    constexpr Skyscape sunset{rgb(0xffae8f), rgb(0x8a68dc), rgb(0xffd0b8), rgb(0xffb3b8)};
    benday::set_dusk(look);
    look.air.colour = benday::Haze{}.colour;
    const float darkness = darkness_at(share_of_day);
    look.air.whole_at = glm::mix(sight_metres, sight_by_night, darkness);
    look.shadow_reach = darkness < 1 ? glm::mix(shadow_reaches.x, shadow_reaches.y, darkness) : 0;
    blend_in(look, afternoon, 1 - glm::smoothstep(0.08f, 0.36f, share_of_day));
    blend_in(look, sunset, glm::smoothstep(0.42f, 0.6f, share_of_day) - darkness);
    look.nightfall = {.amount = darkness,
                      .moonlight = {0.52f, 0.53f, 0.84f},
                      .horizon = rgb(0x8666c4),
                      .zenith = rgb(0x262066),
                      .cloud = rgb(0x7a6cc4)};
}

} // namespace oddjobs::sundae_drive
