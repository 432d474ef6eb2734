#include "benday/render/internal/detail.hpp"

#include <array>

namespace benday {
namespace {

constexpr Detail high_detail{.samples = 4, .shadow_texels = 3072, .filters_all_shadows = true};
constexpr Detail fine_detail{.shadow_texels = 2048, .filters_all_shadows = true};
constexpr Detail medium_detail{.shadow_texels = 1024, .grass_density = 0.6f};
constexpr Detail low_detail{.world_scale = 2.0f / 3, .grass_density = 0.3f};

Detail scaled(Detail detail, float world_scale) {
    detail.world_scale = world_scale;
    return detail;
}

} // namespace

double Detail::cost() const {
    constexpr double vertices_and_sprites = 0.3;
    const double per_pixel = (samples > 0 ? 1.6 : 1) * (shadow_texels > 0 ? 1 : 0.75);
    return vertices_and_sprites + per_pixel * world_scale * world_scale;
}

Ladder ladder_from(Quality quality) {
    const std::array all{high_detail, medium_detail, low_detail, scaled(low_detail, 0.5f)};
    return {all.end() - 2 - static_cast<int>(quality), all.end()};
}

Ladder automatic_ladder(ivec2 size, bool is_software) {
    // Above this, pixels are too small for samples to show, and those would take most of the
    // memory.
    constexpr int most_sampled_pixels = 2560 * 1600;
    constexpr float fewest_fine_lines = 700;
    constexpr float fewest_shadowed_lines = 470;
    constexpr float most_unshadowed_lines = 560;
    constexpr float fewest_lines = 320;

    Ladder ladder;
    if (!is_software && size.x * size.y <= most_sampled_pixels) {
        ladder.push_back(high_detail);
    }
    for (const float scale : {1.0f, 5.0f / 6, 2.0f / 3, 0.5f, 0.4f, 1.0f / 3, 0.25f}) {
        const float lines = static_cast<float>(size.y) * scale;
        if (scale == 1 || lines >= fewest_shadowed_lines) {
            const bool is_fine = !is_software && lines >= fewest_fine_lines;
            ladder.push_back(scaled(is_fine ? fine_detail : medium_detail, scale));
        }
        if (lines <= most_unshadowed_lines && (scale == 1 || lines >= fewest_lines)) {
            ladder.push_back(scaled(low_detail, scale));
        }
    }
    return ladder;
}

} // namespace benday
