#include "benday/scene/look.hpp"

namespace benday {

void set_dusk(Look& look) {
    look.halftone = false;
    look.dither = false;
    look.posterize = false;
    look.outline = false;

    look.toward_sun = {-0.55f, 0.72f, 0.42f};
    look.full_light_above = 0.5f;
    look.half_light = 0.95f;
    look.shade = {0.82f, 0.75f, 0.94f};
    look.shadow_reach = 62;

    look.edges = {.width = 1.3f, .colour = rgb(0x6b459e), .least_step = 0.016f};
    look.sky = {.is_there = true,
                .horizon = rgb(0xffcfdf),
                .zenith = rgb(0x9796f8),
                .cloud = rgb(0xfff1f4),
                .cloud_cover = 0.4f,
                .cloud_softness = 0.4f,
                .brush = 1,
                .drift = {0.012f, 0}};
    look.air = {.density = 0.0085f, .starts = 14, .colour = rgb(0xffcce0), .whole_at = 150};
    look.grade = {.shadow_tint = with_opacity(rgb(0x4a4ae8), 0.3f), .saturation = 1.15f};
}

} // namespace benday
