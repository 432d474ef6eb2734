#include "benday/render/passes/still_casters.hpp"

#include <algorithm>
#include <bit>

namespace benday {

StillCasters::Split StillCasters::split(DrawableSpan casters, bool has_map_moved) {
    constexpr int frames_to_settle = 2;
    constexpr std::size_t triangles_worth_keeping = 1000;
    const auto stance_of = [](const Drawable& item) {
        return Stance{item.mesh_serial,
                      std::bit_cast<std::array<std::uint32_t, 16>>(item.thing->transform)};
    };

    std::map<Stance, int> frames_still;
    Drawables still;
    Split parts;
    Drawables newly_still;
    std::size_t new_triangles = 0;
    for (const Drawable* item : casters) {
        if (!item->material.deform.is_rigid() || item->material.cut_out) {
            parts.moving.push_back(item);
            continue;
        }
        const Stance stance = stance_of(*item);
        const auto before = frames_still_.find(stance);
        const int frames = before == frames_still_.end() ? 0 : before->second + 1;
        frames_still[stance] = std::min(frames, frames_to_settle);
        (frames < frames_to_settle ? parts.moving : still).push_back(item);
        if (frames >= frames_to_settle && !kept_.contains(stance)) {
            newly_still.push_back(item);
            new_triangles += item->thing->mesh->hull.indices.size() / 3;
        }
    }
    frames_still_ = std::move(frames_still);

    const bool has_lost_one = std::ranges::any_of(
        kept_, [&](const Stance& stance) { return !frames_still_.contains(stance); });
    if (has_map_moved || has_lost_one || new_triangles >= triangles_worth_keeping) {
        kept_.clear();
        for (const Drawable* item : still) {
            kept_.insert(stance_of(*item));
        }
        parts.redrawn = std::move(still);
    } else {
        parts.moving.insert(parts.moving.end(), newly_still.begin(), newly_still.end());
    }
    return parts;
}

} // namespace benday
