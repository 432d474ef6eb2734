#pragma once

#include "benday/render/passes/render_view.hpp"

namespace benday {

/// Draws what a scene has many of, as instances of a shape that the vertex shader makes:
/// billboards, blades of grass and blob shadows.
class ScatterPass {
public:
    explicit ScatterPass(Device& device);

    void begin_frame();

    void draw_cards(Gpu& gpu, const RenderView& view);

    /// `density` is the share of the nearest blades to draw.
    void draw_grass(Gpu& gpu, const RenderView& view, float density);

    void draw_blobs(Gpu& gpu, const RenderView& view);

private:
    struct Lawn {
        Lawn(Device& device, const Mesh& seeds);

        Buffer blades;
        VertexArray array;
    };

    /// Each is a position and a size.
    void draw_spots(Device& device, const std::vector<glm::vec4>& spots, std::size_t vertices_each);

    Buffer spots_;
    VertexArray spots_array_;
    ResourceCache<Mesh, std::unique_ptr<Lawn>> lawns_;
};

} // namespace benday
