#include "oddjobs/jobs/sundae_drive/view/daylight.hpp"

#include "oddjobs/jobs/sundae_drive/scenery/scenery.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::rgb;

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
    look.air.whole_at = sight_metres;
    blend_in(look, afternoon, 1 - glm::smoothstep(0.08f, 0.36f, share_of_day));
    blend_in(look, sunset, glm::smoothstep(0.42f, 0.6f, share_of_day) - darkness_at(share_of_day));
    look.nightfall = {.amount = darkness_at(share_of_day),
                      .moonlight = {0.52f, 0.53f, 0.84f},
                      .horizon = rgb(0x8666c4),
                      .zenith = rgb(0x262066),
                      .cloud = rgb(0x7a6cc4)};
}

void add_truck_lights(Scene& scene, const benday::mat4& truck, float awning) {
    const auto at = [&](vec3 point) {
        return benday::transform_point(truck, point);
    };
    if (awning > 0.5f) {
        scene.lights.push_back({.at = at({-2.6f, 3, 1}),
                                .colour = with_opacity(rgb(0xffe2b0), 2 * awning - 1),
                                .reach = 8,
                                .is_nocturnal = true});
    } else {
        scene.lights.push_back({.at = at({0, 2.2f, 2.4f}),
                                .colour = with_opacity(rgb(0xfff0c4), 1 - 2 * awning),
                                .reach = 24,
                                .beam = at({0, 2, 3.4f}) - at({0, 2.2f, 2.4f}),
                                .cone = 30,
                                .is_nocturnal = true});
    }
}

} // namespace oddjobs::sundae_drive
