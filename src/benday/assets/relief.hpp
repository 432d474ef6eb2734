#pragma once

#include "benday/assets/image.hpp"
#include "benday/geometry/mesh.hpp"
#include "benday/geometry/placement.hpp"

#include <array>

namespace benday {

/// Renders meshes from straight above into a colour map and a normal map, so that one surface can
/// stand in for thousands of objects. It runs on the CPU, and needs no OpenGL.
class Relief {
public:
    struct Settings {
        float metres = 10; ///< The side of the square, centred on the origin, that is rendered.
        int texels = 512;
        Colour ink = rgb(0x221a35); ///< The colour of the floor, and of each mesh's outline.
        float hollow_metres = 1;    ///< The depth under the highest point that is darkest.
    };

    explicit Relief(const Settings& settings);

    /// Anything under y = 0 is left out. The transform must not mirror the mesh.
    void add(const Mesh& mesh, const mat4& transform);

    /// The height of the highest surface added so far. It is 0 on the floor and outside the square.
    float height_at(vec2 place) const;

    /// Both maps are laid out as `Maps` expects.
    Image colour_map() const;
    Image normal_map() const;

private:
    struct Texel {
        float height = 0;
        vec2 lean{};
        Colour colour;
        int mesh = 0; ///< Which mesh covers the texel, counted from 1.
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
