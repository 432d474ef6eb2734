#include "benday/render/passes/scatter_pass.hpp"

#include "benday/render/passes/lighting.hpp"

#include <algorithm>

namespace benday {

ScatterPass::Lawn::Lawn(Device& device, const Mesh& seeds)
    : array(device, {{.buffer = &blades,
                      .stride = sizeof(Vertex),
                      .attributes = {{0, 3, Component::floats, offsetof(Vertex, position)},
                                     {1, 3, Component::floats, offsetof(Vertex, normal)},
                                     {2, 4, Component::bytes, offsetof(Vertex, colour)}},
                      .is_per_instance = true}}) {
    blades.fill(bytes_in(seeds.vertices), Usage::once);
}

ScatterPass::ScatterPass(Device& device)
    : spots_array_(device, {{&spots_, sizeof(glm::vec4), {{0, 4}}, true}}) {}

void ScatterPass::begin_frame() {
    lawns_.sweep();
}

void ScatterPass::draw_cards(Gpu& gpu, const RenderView& view) {
    const Frustum frustum(view.view_projection);
    const glm::mat3 axes = glm::transpose(glm::mat3{view.camera.view()});
    std::vector<glm::vec4> spots;
    const std::vector<Card>& cards = view.scene->cards;
    for (std::size_t index = 0; index < cards.size(); ++index) {
        const Card& card = cards[index];
        if (view.rehearsal ||
            frustum.touches({card.centre - card.side / 2, card.centre + card.side / 2})) {
            spots.emplace_back(card.centre, card.side);
        }
        const bool ends_run = index + 1 == cards.size() || cards[index + 1].image != card.image;
        if (ends_run && !spots.empty()) {
            const Program& program = use_in_air(gpu, view, {.name = "card"}, {.cull = Cull::none},
                                                view.vanishing().x > 0);
            program.set("right", axes[0]);
            program.set("up", axes[1]);
            gpu.textures.bind("picture", card.image);
            draw_spots(gpu.device, spots, 6);
            spots.clear();
        }
    }
}

void ScatterPass::draw_grass(Gpu& gpu, const RenderView& view, float density) {
    constexpr std::size_t vertices_per_blade = 9;
    const Scene& scene = *view.scene;
    if (!view.look->grass || scene.lawns.empty()) {
        return;
    }
    const Grass& grass = view.look->blades;
    ShaderVariant variant{.name = "grass"};
    variant.add_if(is_trodden(scene), "TRODDEN");
    specialise_night(variant, view);
    const Program& program =
        use_in_air(gpu, view, variant, {.cull = Cull::none}, view.vanishing().x > 0);
    if (is_trodden(scene)) {
        bind_trodden(gpu, scene.trodden);
    }
    if (view.light_grid) {
        gpu.device.bind("light_grid", *view.light_grid);
    }
    const vec3 forward = view.camera.target - view.camera.eye;
    program.set("across", glm::normalize(glm::cross(forward, view.camera.up)) * grass.width);
    program.set("wind", grass.wind);
    program.set("root_shade", view.look->shade);

    const Frustum frustum(view.view_projection);
    for (const MeshRef& seeds : scene.lawns) {
        const Lawn& lawn =
            *lawns_.get(seeds, [&] { return std::make_unique<Lawn>(gpu.device, *seeds); });
        if (seeds->vertices.empty() || (!view.rehearsal && !frustum.touches(seeds->bounds))) {
            continue;
        }
        const float distance = glm::distance(view.camera.eye, seeds->bounds.centre());
        const float nearness = (grass.gone_at - distance) / (grass.gone_at - grass.thins_from);
        const float kept = density * std::clamp(nearness, 0.0f, 1.0f);
        const float count = view.rehearsal ? 1 : kept * static_cast<float>(seeds->vertices.size());
        program.set("count", count);
        gpu.device.draw(lawn.array, {.count = vertices_per_blade,
                                     .instances = static_cast<std::size_t>(count)});
    }
}

void ScatterPass::draw_blobs(Gpu& gpu, const RenderView& view) {
    constexpr std::size_t sides = 14;
    const Frustum frustum(view.view_projection);
    std::vector<glm::vec4> spots;
    for (const Blob& blob : view.scene->blobs) {
        if (view.rehearsal ||
            frustum.touches({blob.centre - blob.radius, blob.centre + blob.radius})) {
            spots.emplace_back(blob.centre, blob.radius);
        }
    }
    if (spots.empty()) {
        return;
    }
    const Program& program =
        use_in_air(gpu, view, {.name = "blob"}, {.depth = Depth::test, .blend = Blend::multiply},
                   view.vanishing().x > 0);
    program.set("shade", view.look->shade);
    program.set("sides", static_cast<float>(sides));
    draw_spots(gpu.device, spots, 3 * (sides - 2));
}

void ScatterPass::draw_spots(Device& device, const std::vector<glm::vec4>& spots,
                             std::size_t vertices_each) {
    spots_.fill(bytes_in(spots), Usage::every_draw);
    device.draw(spots_array_, {.count = vertices_each, .instances = spots.size()});
}

} // namespace benday
