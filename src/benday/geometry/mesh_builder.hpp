#pragma once

#include "benday/geometry/mesh.hpp"
#include "benday/geometry/placement.hpp"

namespace benday {

/// An inked shape has an outline and casts a shadow. A plain shape, for thin details, has neither
/// and costs a third as much to draw.
enum class Finish { inked, plain };

/// Builds a mesh of vertex-coloured shapes.
class MeshBuilder {
public:
    /// `at` is the centre of the box's underside.
    struct Box {
        vec3 at{};
        vec3 size{1};
        Colour colour;
        Finish finish = Finish::inked;
        vec2 top_scale{1}; ///< Narrows the top, in x and z.
        vec2 top_shift{};  ///< Slides the top, in x and z.
    };

    /// A convex outline in x and y, extruded to `depth` in z and centred on `at`.
    struct Prism {
        vec3 at{};
        std::vector<vec2> outline;
        float depth = 1;
        Colour colour;
        Finish finish = Finish::inked;
    };

    /// A surface of revolution: a profile of (radius, height) points from the bottom up, spun about
    /// y and closed at both ends.
    struct Lathe {
        vec3 at{};
        std::vector<vec2> profile;
        Colour colour;
        Finish finish = Finish::inked;
        int sides = 10;
        bool smooth = true; ///< If false, the facets are flat-shaded.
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

    /// Keeps a placement or a glow in effect until it goes out of scope.
    class [[nodiscard]] Scope {
    public:
        Scope(MeshBuilder& builder, const mat4& matrix, Colour night_glow);
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        MeshBuilder& builder_;
        mat4 outer_;
        Colour outer_glow_;
    };

    /// Transforms the shapes that follow, within any placement already in effect. A negative scale
    /// mirrors them.
    Scope place(const Placement& placement);

    /// Makes the shapes that follow shine in a colour at night, as lit windows and lamps do. They
    /// light nothing else: that takes a `Light`.
    Scope glow_at_night(Colour colour);

    void box(const Box& box);
    void prism(const Prism& prism);
    void lathe(const Lathe& lathe);
    void ball(const Ball& ball);
    void rod(const Rod& rod);

    /// Adds a convex polygon with no outline. Its front is where its corners run anticlockwise.
    void face(const std::vector<vec3>& corners, Colour colour);

    /// Adds an upright rectangle with no outline, about `centre` and facing +z: a pane or a sign.
    void panel(vec3 centre, vec2 size, Colour colour);

    /// Adds a level convex polygon with no outline, facing up. Its (x, z) corners may run either
    /// way round.
    void patch(const std::vector<vec2>& corners, float height, Colour colour);

    /// Adds a finished mesh, with its hull but without its UVs.
    void copy(const Mesh& mesh);

    /// Returns the mesh, and leaves the builder empty.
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
    Colour night_glow_;
};

/// The corners of a regular polygon about `centre`.
std::vector<vec2> circle_points(vec2 centre, float radius, int sides);

/// The corners of the rectangle between two opposite corners.
std::vector<vec2> rectangle_points(vec2 low, vec2 high);

/// The corners of a star about the origin, with its first point toward -y.
std::vector<vec2> star_points(int points, float inner_radius, float outer_radius);

} // namespace benday
