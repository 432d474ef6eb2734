#pragma once

#include "benday/assets/image.hpp"
#include "benday/geometry/mesh.hpp"
#include "benday/geometry/placement.hpp"

#include <array>

namespace benday {

/// Renders meshes from straight above into a colour map and a normal map, so that one surface can
/// stand in for thousands of things. It needs no OpenGL.
class Relief {
public:
    struct Settings {
        float metres = 10; ///< The side of the square about the origin that it sees.
        int texels = 512;
        Colour ink = rgb(0x221a35); ///< Of the bare floor, and of the line round each mesh.
        float hollow_metres = 1;    ///< What lies this far under the highest point is darkest.
    };

    explicit Relief(const Settings& settings);

    /// What is under y = 0 is not seen. The transform must not mirror the mesh.
    void add(const Mesh& mesh, const mat4& transform);

    /// Of the highest surface so far. It is 0 on the bare floor, and outside the square.
    float height_at(vec2 place) const;

    /// Both are laid out as `Maps` expects.
    Image colour_map() const;
    Image normal_map() const;

private:
    struct Texel {
        float height = 0;
        vec2 lean{};
        Colour colour;
        int mesh = 0; ///< Counts from 1.
    };

    /// Positions are in texels for x and z.
    void fill(const std::array<Vertex, 3>& corners);

    vec2 to_texels(vec2 place) const;
    std::size_t index_of(ivec2 texel) const;
    bool is_on_outline(ivec2 texel) const;

    Settings settings_;
    std::vector<Texel> texels_;
    int meshes_ = 0;
};

} // namespace benday
