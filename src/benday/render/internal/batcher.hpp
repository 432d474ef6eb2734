#pragma once

#include "benday/render/internal/drawable.hpp"

#include <algorithm>

namespace benday {

/// What a pass draws of its things.
struct Selection {
    MeshPart part = MeshPart::surface;

    /// With it, triangles of rigid things are left out if they lie outside its frustum, face the
    /// way that `cull` names, or belong to a solid that is too small.
    std::optional<mat4> world_to_clip;
    Cull cull = Cull::back;

    /// As in `TriangleCulling`, but in square metres of the world.
    float slack = 0.002f;
    float least_area = 0;
    bool foreshortens = false;

    /// Details are modelled after what they lie on. Drawing them first lets the depth test skip the
    /// pixels under them.
    bool is_last_first = false;

    bool keeps_order = false; ///< If false, instanced things may be drawn after pooled ones.
};

/// Draws things with the applied pipeline, in few draws: pooled ones from one list of indices, and
/// the rest as instances of their meshes.
class Batcher {
public:
    Batcher(Device& device, MeshPool& pool);

    void draw(DrawableSpan items, const Selection& selection);

private:
    void draw_pooled(DrawableSpan items, const Selection& selection);
    static void draw_instanced(DrawableSpan items, const Selection& selection);

    Device& device_;
    MeshPool& pool_;
    Indices corners_;
};

/// Sorts things into draw packets by a key, and calls `draw` with each key and its things. Those
/// keep their order.
template <typename KeyOf, typename Draw>
void for_each_packet(DrawableSpan items, const KeyOf& key_of, const Draw& draw) {
    std::map<std::invoke_result_t<KeyOf, const Drawable&>, Drawables> packets;
    for (const Drawable* item : items) {
        packets[key_of(*item)].push_back(item);
    }
    for (const auto& [key, packet] : packets) {
        draw(key, DrawableSpan(packet));
    }
}

/// The same for things whose order matters: a packet is a run of neighbours with equal keys.
template <typename KeyOf, typename Draw>
void for_each_run(DrawableSpan items, const KeyOf& key_of, const Draw& draw) {
    while (!items.empty()) {
        const auto key = key_of(*items.front());
        const auto end =
            std::ranges::find_if(items, [&](const Drawable* item) { return key_of(*item) != key; });
        draw(key, DrawableSpan(items.begin(), end));
        items = {end, items.end()};
    }
}

/// The things for which `is_wanted` holds.
template <typename IsWanted>
Drawables those_of(DrawableSpan items, const IsWanted& is_wanted) {
    Drawables wanted;
    std::ranges::copy_if(items, std::back_inserter(wanted),
                         [&](const Drawable* item) { return is_wanted(*item); });
    return wanted;
}

} // namespace benday
