#pragma once

#include "benday/geometry/mesh.hpp"
#include "benday/geometry/placement.hpp"

namespace benday {

/// An inked shape has an outline and casts a shadow. A plain one, for thin details, does neither
/// and costs a third as much to draw.
enum class Finish { inked, plain };

/// Builds a mesh of vertex-coloured shapes.
class MeshBuilder {
public:
    /// `at` is the middle of its underside.
    struct Box {
        vec3 at{};
        vec3 size{1};
        Colour colour;
        Finish finish = Finish::inked;
        vec2 top_scale{1}; ///< Narrows the top, in x and z.
        vec2 top_shift{};  ///< Slides the top, in x and z.
    };

    /// A convex outline in x and y, `depth` thick in z, about `at`.
    struct Prism {
        vec3 at{};
        std::vector<vec2> outline;
        float depth = 1;
        Colour colour;
        Finish finish = Finish::inked;
    };

    /// A profile of (radius, height) points from the bottom up, spun about y and closed at both
    /// ends.
    struct Lathe {
        vec3 at{};
        std::vector<vec2> profile;
        Colour colour;
        Finish finish = Finish::inked;
        int sides = 10;
        bool smooth = true; ///< Otherwise each facet is lit on its own.
    };

    struct Ball {
        vec3 at{};
        vec3 radii{1};
        Colour colour;
        Finish finish = Finish::inked;
        int sides = 10;
    };

    struct Rod {
        vec3 from{};
        vec3 to{0, 1, 0};
        float radius = 0.1f;
        Colour colour;
        Finish finish = Finish::inked;
        int sides = 6;
    };

    /// Holds a placement in force until it goes out of scope.
    class [[nodiscard]] Scope {
    public:
        Scope(MeshBuilder& builder, const mat4& matrix);
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        MeshBuilder& builder_;
        mat4 outer_;
    };

    /// Places the shapes that follow, inside any placement already in force. A negative scale
    /// mirrors them.
    Scope place(const Placement& placement);

    void box(const Box& box);
    void prism(const Prism& prism);
    void lathe(const Lathe& lathe);
    void ball(const Ball& ball);
    void rod(const Rod& rod);

    /// One plain convex face, which is seen from the side where its corners run anticlockwise.
    void face(const std::vector<vec3>& corners, Colour colour);

    /// A plain upright rectangle about `centre` that faces +z: a pane or a sign.
    void panel(vec3 centre, vec2 size, Colour colour);

    /// A plain convex patch that faces up. Its (x, z) corners may run either way round.
    void patch(const std::vector<vec2>& corners, float height, Colour colour);

    /// A finished mesh, with its hull but without its UVs.
    void copy(const Mesh& mesh);

    /// Hands over the mesh and leaves the builder empty.
    MeshRef build();

private:
    using Faces = std::vector<Indices>;

    struct Solid {
        std::vector<vec3> points;
        Faces faces;
        Colour colour;
        Finish finish = Finish::inked;
        bool smooth = false;
    };

    void add(Solid solid);
    void add_smooth(const Solid& solid);
    void add_faceted(const Solid& solid);

    Mesh mesh_;
    mat4 matrix_{1};
};

/// The corners of a regular polygon about `centre`.
std::vector<vec2> circle_points(vec2 centre, float radius, int sides);

/// The corners of the rectangle between two opposite corners.
std::vector<vec2> rectangle_points(vec2 low, vec2 high);

/// The corners of a star about the origin, with its first point toward -y.
std::vector<vec2> star_points(int points, float inner_radius, float outer_radius);

} // namespace benday
