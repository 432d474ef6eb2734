#include "benday/render/passes/lighting.hpp"
#include "benday/render/passes/passes.hpp"

#include <algorithm>

namespace benday {
namespace {

/// For `Thing::is_coarse_afar`: the fewest pixels that a face must cover.
constexpr float coarse_pixels = 4;

/// Things with equal keys are drawn together.
struct SurfaceKey {
    bool is_background = false; ///< Baked and unpainted. All else stands in front of it, as a rule.
    Whereabouts where;
    MaterialKey material;
    int inputs = 0;
    bool is_level = false;
    bool is_coarse = false;

    static SurfaceKey of(const RenderView& view, const Drawable& item) {
        return {.is_background = item.material.baked && !item.material.wet,
                .where = Whereabouts::of(view, item.bounds),
                .material = item.material,
                .inputs = item.inputs,
                .is_level = role_of(*view.look, *item.thing) == Role::ground,
                .is_coarse = item.thing->is_coarse_afar};
    }

    auto operator<=>(const SurfaceKey&) const = default;
};

void draw_packet(Gpu& gpu, const RenderView& view, const SurfaceKey& key, const DrawState& state,
                 DrawableSpan packet) {
    const Look& look = *view.look;
    ShaderVariant variant{.name = "surface"};
    key.material.add_to(variant, look);
    // The camera of a flash photo, or one that sees the horizon, is so low that dots projected onto
    // the floor would smear.
    variant.add_if(key.is_level && !look.flash && !look.shadows_look_ahead, "GROUND");
    const Program& program = use_lit(gpu, view, variant, state, key.where, key.is_level);
    key.material.bind(gpu, *view.scene, *packet.front()->thing);
    if (key.material.wet) {
        const vec3 toward_eye = glm::normalize(view.camera.eye - view.camera.target);
        program.set("toward_glint", direction_of(on_ground(toward_eye + view.toward_light())));
    }
    Selection selection = view.selection(MeshPart::surface, state.cull);
    selection.is_last_first = true;
    selection.keeps_order = key.material.blended;
    if (key.is_coarse) {
        selection.least_area = view.square_metres_in(coarse_pixels);
        selection.foreshortens = true;
    }
    gpu.batcher.draw(packet, selection);
}

void draw_opaque(Gpu& gpu, const RenderView& view, DrawableSpan items, const DrawState& state) {
    // Packets that differ only in their textures keep the order of their nearest things.
    std::map<int, int> ranks;
    const auto key_of = [&](const Drawable& item) {
        SurfaceKey key = SurfaceKey::of(view, item);
        key.inputs = ranks.try_emplace(key.inputs, static_cast<int>(ranks.size())).first->second;
        return key;
    };
    for_each_packet(items, key_of, [&](const SurfaceKey& key, DrawableSpan packet) {
        draw_packet(gpu, view, key, state, packet);
    });
}

} // namespace

Role role_of(const Look& look, const Thing& thing) {
    switch (thing.surface) {
    case Surface::solid:
        return thing.silhouette.alpha == 0 ? Role::scenery : Role::figure;
    case Surface::glowing:
        return Role::figure;
    case Surface::water:
        return look.water ? Role::water : Role::ground;
    case Surface::glass:
        return Role::glass;
    case Surface::ground:
    case Surface::backdrop:
        break;
    }
    return Role::ground;
}

Drawables things_in(const RenderView& view, Role role) {
    return those_of(view.visible,
                    [&](const Drawable& item) { return role_of(*view.look, *item.thing) == role; });
}

void draw_solids(Gpu& gpu, const RenderView& view, DrawableSpan items) {
    draw_opaque(gpu, view, items, {});
}

void draw_ground(Gpu& gpu, const RenderView& view) {
    draw_opaque(gpu, view, things_in(view, Role::ground), level_state(view));
}

void draw_blended(Gpu& gpu, const RenderView& view) {
    Drawables blended = those_of(view.visible, [&](const Drawable& item) {
        const Role role = role_of(*view.look, *item.thing);
        return is_blended(*item.thing) && role != Role::water && role != Role::glass;
    });
    std::ranges::reverse(blended);
    const auto key_of = [&](const Drawable& item) {
        SurfaceKey key = SurfaceKey::of(view, item);
        key.material.cut_out = false;
        key.material.blended = true;
        return key;
    };
    for_each_run(blended, key_of, [&](const SurfaceKey& key, DrawableSpan run) {
        draw_packet(gpu, view, key, {.depth = Depth::test, .blend = Blend::premultiplied}, run);
    });
}

} // namespace benday
