#include "benday/geometry/mesh_builder.hpp"

#include "benday/core/assert.hpp"

#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace benday {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

/// Twice the outline's area; positive if it runs anticlockwise with y up.
float signed_area(const std::vector<vec2>& outline) {
    float area = 0;
    vec2 previous = outline.back();
    for (const vec2 point : outline) {
        area += previous.x * point.y - point.x * previous.y;
        previous = point;
    }
    return area;
}

/// Points out of the face, and is as long as twice its area.
vec3 area_vector(const std::vector<vec3>& points, const Indices& face) {
    vec3 area{};
    const vec3 first = points[face.front()];
    for (std::size_t corner = 2; corner < face.size(); ++corner) {
        area += glm::cross(points[face[corner - 1]] - first, points[face[corner]] - first);
    }
    return area;
}

Indices counting(std::size_t first, std::size_t count) {
    Indices indices(count);
    std::iota(indices.begin(), indices.end(), first);
    return indices;
}

void add_fan(Indices& triangles, const Indices& face, std::uint32_t offset) {
    for (std::size_t corner = 2; corner < face.size(); ++corner) {
        triangles.push_back(offset + face.front());
        triangles.push_back(offset + face[corner - 1]);
        triangles.push_back(offset + face[corner]);
    }
}

/// Joins rings of points into a closed tube. Each ring runs anticlockwise as seen from the next,
/// and a ring of one point is a tip.
std::vector<Indices> join_rings(const std::vector<Indices>& rings) {
    std::vector<Indices> faces;
    for (std::size_t ring = 1; ring < rings.size(); ++ring) {
        const Indices& lower = rings[ring - 1];
        const Indices& upper = rings[ring];
        const std::size_t sides = std::max(lower.size(), upper.size());
        for (std::size_t side = 0; side < sides; ++side) {
            Indices face{lower[side % lower.size()], lower[(side + 1) % lower.size()],
                         upper[(side + 1) % upper.size()], upper[side % upper.size()]};
            face.erase(std::ranges::unique(face).begin(), face.end());
            faces.push_back(std::move(face));
        }
    }
    if (rings.front().size() > 1) {
        faces.emplace_back(rings.front().rbegin(), rings.front().rend());
    }
    if (rings.back().size() > 1) {
        faces.push_back(rings.back());
    }
    return faces;
}

} // namespace

MeshBuilder::Scope::Scope(MeshBuilder& builder, const mat4& matrix, Colour night_glow)
    : builder_(builder), outer_(builder.matrix_),
      outer_glow_(std::exchange(builder.night_glow_, night_glow)) {
    builder_.matrix_ = outer_ * matrix;
}

MeshBuilder::Scope::~Scope() {
    builder_.matrix_ = outer_;
    builder_.night_glow_ = outer_glow_;
}

MeshBuilder::Scope MeshBuilder::place(const Placement& placement) {
    return {*this, placement.matrix(), night_glow_};
}

MeshBuilder::Scope MeshBuilder::glow_at_night(Colour colour) {
    return {*this, mat4{1}, colour};
}

void MeshBuilder::box(const Box& box) {
    const vec2 half = on_ground(box.size) / 2.0f;
    const std::vector<vec2> base{{-half.x, half.y}, half, {half.x, -half.y}, -half};
    Solid solid{.colour = box.colour, .finish = box.finish};
    for (const vec2 corner : base) {
        solid.points.push_back(box.at + raised(corner));
    }
    for (const vec2 corner : base) {
        solid.points.push_back(box.at + raised(corner * box.top_scale + box.top_shift, box.size.y));
    }
    solid.faces = join_rings({counting(0, 4), counting(4, 4)});
    add(std::move(solid));
}

void MeshBuilder::prism(const Prism& prism) {
    BENDAY_ASSERT(!prism.outline.empty());
    std::vector<vec2> outline = prism.outline;
    if (signed_area(outline) < 0) {
        std::ranges::reverse(outline);
    }
    Solid solid{.colour = prism.colour, .finish = prism.finish};
    for (const float z : {-prism.depth / 2, prism.depth / 2}) {
        for (const vec2 corner : outline) {
            solid.points.push_back(prism.at + vec3{corner, z});
        }
    }
    const std::size_t count = outline.size();
    solid.faces = join_rings({counting(0, count), counting(count, count)});
    add(std::move(solid));
}

void MeshBuilder::lathe(const Lathe& lathe) {
    BENDAY_ASSERT(!lathe.profile.empty());
    BENDAY_ASSERT(lathe.sides > 0);
    Solid solid{.colour = lathe.colour, .finish = lathe.finish, .smooth = lathe.smooth};
    std::vector<Indices> rings;
    for (const vec2 step : lathe.profile) {
        const int sides = step.x > 0 ? lathe.sides : 1;
        rings.push_back(counting(solid.points.size(), sides));
        for (const vec2 point : circle_points({}, step.x, sides)) {
            solid.points.push_back(lathe.at + vec3{point.y, step.y, point.x});
        }
    }
    solid.faces = join_rings(rings);
    add(std::move(solid));
}

void MeshBuilder::ball(const Ball& ball) {
    const int bands = std::max(2, (ball.sides + 1) / 2);
    std::vector<vec2> profile{{0, -1}};
    for (int band = 1; band < bands; ++band) {
        const float angle = pi * band / bands;
        profile.emplace_back(std::sin(angle), -std::cos(angle));
    }
    profile.emplace_back(0, 1);
    const Scope stretched = place({.at = ball.at, .scale = ball.radii});
    lathe({.profile = profile, .colour = ball.colour, .finish = ball.finish, .sides = ball.sides});
}

void MeshBuilder::rod(const Rod& rod) {
    const vec3 span = rod.to - rod.from;
    const float lean = glm::degrees(std::atan2(glm::length(on_ground(span)), span.y));
    const Scope aimed = place({.at = rod.from, .yaw = yaw_toward(on_ground(span)), .pitch = lean});
    lathe({.profile = {{rod.radius, 0}, {rod.radius, glm::length(span)}},
           .colour = rod.colour,
           .finish = rod.finish,
           .sides = rod.sides,
           .smooth = false});
}

void MeshBuilder::face(const std::vector<vec3>& corners, Colour colour) {
    BENDAY_ASSERT(!corners.empty());
    add({.points = corners,
         .faces = {counting(0, corners.size())},
         .colour = colour,
         .finish = Finish::plain});
}

void MeshBuilder::panel(vec3 centre, vec2 size, Colour colour) {
    std::vector<vec3> corners;
    for (const vec2 corner : rectangle_points(-size / 2.0f, size / 2.0f)) {
        corners.push_back(centre + vec3{corner, 0});
    }
    face(corners, colour);
}

void MeshBuilder::patch(const std::vector<vec2>& corners, float height, Colour colour) {
    BENDAY_ASSERT(!corners.empty());
    std::vector<vec3> points;
    points.reserve(corners.size());
    for (const vec2 corner : corners) {
        points.push_back(raised(corner, height));
    }
    if (signed_area(corners) > 0) {
        std::ranges::reverse(points);
    }
    face(points, colour);
}

void MeshBuilder::copy(const Mesh& mesh) {
    const Mesh placed = transformed(mesh.is_two_sided ? with_back_faces(mesh) : mesh, matrix_);
    const auto append = [](auto& whole, const auto& part) {
        for (const std::uint32_t index : part.indices) {
            whole.indices.push_back(index + static_cast<std::uint32_t>(whole.vertices.size()));
        }
        whole.vertices.insert(whole.vertices.end(), part.vertices.begin(), part.vertices.end());
    };
    for (const std::uint32_t index : placed.hull.sheets) {
        mesh_.hull.sheets.push_back(index + static_cast<std::uint32_t>(mesh_.hull.vertices.size()));
    }
    append(mesh_, placed);
    append(mesh_.hull, placed.hull);
    for (const Vertex& vertex : placed.vertices) {
        mesh_.bounds.take_in(vertex.position);
    }
}

MeshRef MeshBuilder::build() {
    return std::make_shared<const Mesh>(std::exchange(mesh_, {}));
}

void MeshBuilder::add(Solid solid) {
    for (vec3& point : solid.points) {
        point = transform_point(matrix_, point);
        mesh_.bounds.take_in(point);
    }
    if (glm::determinant(glm::mat3{matrix_}) < 0) {
        for (Indices& corners : solid.faces) {
            std::ranges::reverse(corners);
        }
    }
    if (solid.smooth) {
        add_smooth(solid);
    } else {
        add_faceted(solid);
    }
    if (solid.finish == Finish::inked) {
        Indices triangles;
        for (const Indices& corners : solid.faces) {
            add_fan(triangles, corners, 0);
        }
        add_to_hull(mesh_.hull, solid.points, triangles);
    }
}

void MeshBuilder::add_smooth(const Solid& solid) {
    const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
    std::vector<vec3> normals(solid.points.size());
    for (const Indices& corners : solid.faces) {
        const vec3 area = area_vector(solid.points, corners);
        for (const std::uint32_t corner : corners) {
            normals[corner] += area;
        }
        add_fan(mesh_.indices, corners, first);
    }
    for (std::size_t index = 0; index < normals.size(); ++index) {
        mesh_.vertices.push_back(
            {solid.points[index], glm::normalize(normals[index]), solid.colour, night_glow_});
    }
}

void MeshBuilder::add_faceted(const Solid& solid) {
    for (const Indices& corners : solid.faces) {
        const vec3 area = area_vector(solid.points, corners);
        if (glm::length(area) == 0) {
            continue;
        }
        add_fan(mesh_.indices, counting(mesh_.vertices.size(), corners.size()), 0);
        for (const std::uint32_t corner : corners) {
            mesh_.vertices.push_back(
                {solid.points[corner], glm::normalize(area), solid.colour, night_glow_});
        }
    }
}

std::vector<vec2> circle_points(vec2 centre, float radius, int sides) {
    std::vector<vec2> points;
    for (int side = 0; side < sides; ++side) {
        const float angle = 2 * pi * side / sides;
        points.push_back(centre + vec2{std::cos(angle), std::sin(angle)} * radius);
    }
    return points;
}

std::vector<vec2> rectangle_points(vec2 low, vec2 high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

std::vector<vec2> star_points(int points, float inner_radius, float outer_radius) {
    std::vector<vec2> corners = circle_points({}, 1, 2 * points);
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const float radius = index % 2 == 0 ? outer_radius : inner_radius;
        corners[index] = -right_of(corners[index]) * radius;
    }
    return corners;
}

} // namespace benday
