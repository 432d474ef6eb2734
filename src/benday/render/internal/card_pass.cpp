#include "benday/render/internal/passes.hpp"

#include <algorithm>

namespace benday {

void draw_cards(Gpu& gpu, const RenderView& view) {
    constexpr std::size_t most_at_once = 64;
    if (view.scene->cards.empty()) {
        return;
    }
    const Frustum frustum(view.view_projection);
    std::vector<const Card*> seen;
    for (const Card& card : view.scene->cards) {
        if (frustum.touches({card.centre - card.side / 2, card.centre + card.side / 2})) {
            seen.push_back(&card);
        }
    }
    const glm::mat3 axes = glm::transpose(glm::mat3{view.camera.view()});
    Program& program = gpu.use({.name = "card"});
    program.set("view_projection", view.view_projection);
    program.set("right", axes[0]);
    program.set("up", axes[1]);

    apply({.cull = Cull::none, .stencil = Stencil::mark, .tag = StencilTag::scenery});
    std::vector<glm::vec4> batch;
    for (std::size_t index = 0; index < seen.size(); ++index) {
        const Card& card = *seen[index];
        batch.emplace_back(card.centre, card.side);
        const bool is_last = index + 1 == seen.size() || seen[index + 1]->image != card.image;
        if (is_last || batch.size() == most_at_once) {
            program.set_texture("picture", 1, gpu.texture_of(card.image));
            program.set("cards", batch);
            gpu.draw_quads(static_cast<int>(batch.size()));
            batch.clear();
        }
    }
}

} // namespace benday
