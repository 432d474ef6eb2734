#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using art::both_sides;

constexpr int tiers = 3;
constexpr float tier_depth = 1.25f;

/// The middle of a tier's top, from the middle of the stand's front.
vec3 tier_top(int tier) {
    const auto step = static_cast<float>(tier);
    return {0, 0.7f * step, -tier_depth * (step + 0.5f)};
}

/// The sides of the floor's tiles beyond which there is no more floor. Each faces out.
std::vector<Edge> rims_of(const Plan& plan) {
    constexpr float beyond = 0.05f;
    std::vector<Edge> rims;
    for (const std::vector<vec2>& tile : plan.floor_tiles()) {
        for (std::size_t corner = 0; corner < tile.size(); ++corner) {
            const Edge side{tile[(corner + 1) % tile.size()], tile[corner]};
            const vec2 outside = (side.from + side.to) / 2.0f + side.outward() * beyond;
            const bool is_trapdoor = std::ranges::any_of(
                plan.trapdoors, [&](const Zone& zone) { return zone.holds(outside); });
            if (is_trapdoor || !plan.ground_at(outside)) {
                rims.push_back(side);
            }
        }
    }
    return rims;
}

void add_ink_line(MeshBuilder& mesh, vec3 from, vec3 to, float radius) {
    mesh.rod({.from = from,
              .to = to,
              .radius = radius,
              .colour = palette::ink,
              .finish = Finish::plain,
              .sides = 4});
}

void hang_bunting(MeshBuilder& mesh, float width, benday::Random& random) {
    const vec3 top = tier_top(tiers - 1) + vec3{0, 3.1f, -tier_depth / 2};
    for (const float side : both_sides) {
        const vec3 head = top + vec3{side * width / 2, 0, 0};
        mesh.rod({.from = head - vec3{0, 3.2f, 0},
                  .to = head,
                  .radius = 0.08f,
                  .colour = palette::paper});
    }
    for (const float x : art::spread(static_cast<int>(1.2f * width), width)) {
        const float sag = 0.6f * (1 - 4 * x * x / (width * width));
        mesh.prism({.at = top + vec3{x, -sag, 0},
                    .outline = {{-0.38f, 0}, {0, -0.55f}, {0.38f, 0}},
                    .depth = 0.03f,
                    .colour = random.pick(material::petals)});
    }
}

} // namespace

std::vector<WallFace> wall_faces(const Plan& plan) {
    std::vector<WallFace> faces;
    for (const Edge& edge : plan.edges()) {
        if (edge.wall > 0) {
            faces.push_back({{.at = raised((edge.from + edge.to) / 2.0f),
                              .yaw = benday::yaw_toward(-edge.outward())},
                             glm::distance(edge.from, edge.to),
                             edge.wall});
        }
    }
    return faces;
}

std::vector<WallFace> add_skirts(Dressing& dressing, Colour colour, float bottom) {
    std::vector<WallFace> faces;
    for (const Edge& rim : rims_of(dressing.plan)) {
        const vec2 middle = (rim.from + rim.to) / 2.0f;
        const auto stands_on_it = [&](const Edge& edge) {
            return edge.wall > 0 && glm::dot(middle - edge.from, edge.outward()) > -0.01f &&
                   glm::dot(middle - edge.from, middle - edge.to) < 0;
        };
        const float out =
            std::ranges::any_of(dressing.plan.edges(), stands_on_it) ? wall_thickness : 0;
        const WallFace face{{.at = raised(middle + rim.outward() * out, bottom),
                             .yaw = benday::yaw_toward(rim.outward())},
                            glm::distance(rim.from, rim.to),
                            -bottom};
        if (out == 0) {
            const auto placed = dressing.deck.place(face.placement);
            dressing.deck.panel({0, face.height / 2, 0}, {face.length, face.height}, colour);
        }
        faces.push_back(face);
    }
    // Under a wall it goes round the footing, so that corners close.
    for (std::size_t edge = 0; edge < dressing.plan.outline.size(); ++edge) {
        const std::vector<vec2> footing = dressing.plan.footing(edge);
        for (std::size_t corner = 1; dressing.plan.outline[edge].wall > 0 && corner < 4; ++corner) {
            const vec2 from = footing[corner];
            const vec2 to = footing[(corner + 1) % 4];
            dressing.deck.face({raised(to, bottom), raised(from, bottom), raised(from), raised(to)},
                               colour);
        }
    }
    return faces;
}

void ink_edges(Dressing& dressing) {
    constexpr std::size_t round = 4;
    MeshBuilder& mesh = dressing.fittings.at(Pitch::floor);
    for (const Edge& rim : rims_of(dressing.plan)) {
        add_ink_line(mesh, raised(rim.from), raised(rim.to), 0.045f);
    }
    for (const Block& block : dressing.plan.blocks) {
        const std::vector<vec3> corners = block.corners();
        for (std::size_t corner = 0; corner < round; ++corner) {
            add_ink_line(mesh, corners[round + corner], corners[corner], 0.028f);
            add_ink_line(mesh, corners[round + corner], corners[round + (corner + 1) % round],
                         0.028f);
        }
    }
}

void add_stand(Dressing& dressing, const Stand& stand) {
    constexpr float elbow_room = 1.3f;
    MeshBuilder& mesh = dressing.structures_at(on_ground(stand.at));
    for (int tier = 0; tier < tiers; ++tier) {
        const vec3 top = stand.at + tier_top(tier);
        mesh.box({.at = raised(on_ground(top), dressing.level),
                  .size = {stand.width, top.y - dressing.level, tier_depth},
                  .colour = tier % 2 == 0 ? stand.colour : art::lighter(stand.colour, 0.4f)});
        const int count = static_cast<int>(stand.width / elbow_room) - tier % 2;
        for (const float x : art::spread(count, elbow_room * static_cast<float>(count))) {
            dressing.seats.push_back(top + vec3{x, 0, 0});
        }
    }
    MeshBuilder& flags = dressing.props_at(on_ground(stand.at));
    const auto hung = flags.place({.at = stand.at});
    hang_bunting(flags, stand.width, dressing.random);
}

} // namespace oddjobs::wobble_league
