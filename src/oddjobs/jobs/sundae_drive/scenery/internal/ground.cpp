#include "oddjobs/jobs/sundae_drive/scenery/internal/ground.hpp"

#include "oddjobs/jobs/sundae_drive/scenery/internal/verge.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/surface.hpp"

namespace oddjobs::sundae_drive {
namespace {

using art::city::dusky;
using art::city::Style;
using benday::Arm;
using benday::Colour;
using benday::MeshBuilder;
using benday::raised;

constexpr float kerb_back = kerb_offset + 0.3f;
constexpr float slab_joint = (kerb_back + street_edge) / 2;

/// The distances along an arm at which its road and both pavements are cut.
std::vector<float> stations(const benday::Streets& streets, const Arm& arm) {
    constexpr float longest_slab = 3.6f;
    const float first = streets.is_junction() ? street_edge : 0;
    const float length = arm.line.length() - first;
    const int slabs = static_cast<int>(std::ceil(length / longest_slab));
    std::vector<float> cuts;
    if (streets.is_junction()) {
        cuts = {0, first / 3, 2 * first / 3};
    }
    for (int slab = 0; slab < slabs; ++slab) {
        cuts.push_back(first + length * slab / slabs);
    }
    cuts.push_back(arm.line.length());
    return cuts;
}

/// A line across a pavement.
struct Rib {
    vec2 edge{};   ///< On the street's edge.
    vec2 inward{}; ///< A unit vector toward the road.

    vec2 at(float offset) const {
        return edge + inward * (street_edge - offset);
    }
};

void add_band(MeshBuilder& mesh, const Rib& from, const Rib& to, vec2 offsets, Colour colour) {
    mesh.patch({from.at(offsets.x), to.at(offsets.x), to.at(offsets.y), from.at(offsets.y)},
               pavement_height, colour);
}

/// A kerbstone and the two slabs behind it, which are laid like a chessboard.
void add_slabs(MeshBuilder& mesh, const Rib& from, const Rib& to, bool is_odd, const Style& style) {
    const Colour kerb = mix(style.paving, art::city::cream, 0.7f);
    const Colour other = dusky(style.paving, 0.06f);
    vec2 left = from.at(kerb_offset);
    vec2 right = to.at(kerb_offset);
    if (glm::dot(benday::right_of(right - left), from.inward) < 0) {
        std::swap(left, right);
    }
    mesh.face({raised(left), raised(right), raised(right, pavement_height),
               raised(left, pavement_height)},
              dusky(kerb));
    add_band(mesh, from, to, {kerb_offset, kerb_back}, kerb);
    add_band(mesh, from, to, {kerb_back, slab_joint}, is_odd ? style.paving : other);
    add_band(mesh, from, to, {slab_joint, street_edge}, is_odd ? other : style.paving);
}

/// The slope from a pavement's back edge down to the land.
void add_bank(MeshBuilder& mesh, const Rib& from, const Rib& to, Colour colour) {
    constexpr float foot = street_edge + verge_width;
    std::vector corners{raised(from.edge, pavement_height), raised(to.edge, pavement_height),
                        raised(to.at(foot), land_height - 0.05f),
                        raised(from.at(foot), land_height - 0.05f)};
    if (glm::dot(benday::right_of(to.edge - from.edge), from.inward) < 0) {
        std::ranges::reverse(corners);
    }
    mesh.face(corners, colour);
}

/// It starts under the pavement, and lies just below it.
void add_alley(MeshBuilder& mesh, const Block& block, const Alley& alley, const Style& style) {
    constexpr float slab = 3;
    const Footprint ground = alley.ground();
    const int slabs = static_cast<int>(std::ceil(2 * ground.half_size.x / slab));
    for (int index = 0; index < slabs; ++index) {
        const vec2 along = (vec2{index, index + 1} * (2.0f / slabs) - 1.0f) * ground.half_size.x +
                           vec2{0, index + 1 == slabs ? 1.5f : 0};
        for (const float side : art::both_sides) {
            const float edge = side * (alley_edge + 0.4f);
            const std::vector corners{ground.to_world({along.x, 0}), ground.to_world({along.y, 0}),
                                      ground.to_world({along.y, edge}),
                                      ground.to_world({along.x, edge})};
            if (std::ranges::all_of(corners, [&](vec2 corner) {
                    return block.streets.nearest(corner).gap > kerb_back;
                })) {
                const bool is_odd = (index % 2 == 0) == (side > 0);
                mesh.patch(corners, pavement_height - 0.04f,
                           mix(style.paving, asphalt, is_odd ? 0.45f : 0.55f));
            }
        }
    }
}

void add_pavement(MeshBuilder& mesh, const Block& block, const Verge& verge, const Style& style) {
    const auto rib_at = [&](float along) {
        const vec2 edge = verge.at(along, street_edge);
        return Rib{edge, (verge.at(along, 0) - edge) / street_edge};
    };
    const std::vector<float> cuts = stations(verge.streets, verge.arm);
    for (std::size_t index = 1; index < cuts.size(); ++index) {
        if (cuts[index] > verge.start()) {
            const Rib from = rib_at(cuts[index - 1]);
            const Rib to = rib_at(cuts[index]);
            add_slabs(mesh, from, to, index % 2 == 1, style);
            if (block.site != Site::bridge) {
                add_bank(mesh, from, to, dusky(style.paving, 0.12f));
            }
        }
    }
}

/// The kerb sweeps round the point at which two streets' edges meet.
void add_corner(MeshBuilder& mesh, const Verge& verge, const Style& style) {
    constexpr int steps = 6;
    const vec2 ahead = direction(verge.arm.side);
    const vec2 right = benday::right_of(ahead);
    const vec2 pivot = verge.at(street_edge, street_edge);
    const vec2 hub = verge.streets.hub();
    const float middle = (street_edge + kerb_offset) / 2;
    const Footprint road{hub + (ahead + right) * middle, ahead, vec2{street_edge - middle + 0.1f}};
    const std::array corners = road.corners();
    mesh.patch({corners.begin(), corners.end()}, 0, asphalt);

    const auto rib_at = [&](int step) {
        const float turns = 0.25f * step / steps;
        return Rib{pivot, -right * art::wave(turns + 0.25f) - ahead * art::wave(turns)};
    };
    for (int step = 0; step < steps; ++step) {
        add_slabs(mesh, rib_at(step), rib_at(step + 1), step / 2 % 2 == 1, style);
    }
}

/// In so many strips side by side, to follow the terrain.
void add_road(MeshBuilder& mesh, const Verge& verge, int strips) {
    const std::vector<float> cuts = stations(verge.streets, verge.arm);
    for (std::size_t index = 1; index < cuts.size(); ++index) {
        const float from = cuts[index - 1];
        const float to = cuts[index];
        for (int strip = 0; strip < strips; ++strip) {
            const vec2 offsets = (vec2{strip, strip + 1} * (2.0f / strips) - 1.0f) * kerb_offset;
            mesh.patch({verge.at(from, offsets.x), verge.at(to, offsets.x), verge.at(to, offsets.y),
                        verge.at(from, offsets.y)},
                       0, asphalt);
        }
    }
}

} // namespace

void add_ground(MeshBuilder& mesh, const Block& block, const Style& style) {
    const bool is_humped = block.site == Site::hill || block.site == Site::bridge;
    for (const Alley& alley : block.alleys) {
        add_alley(mesh, block, alley, style);
    }
    for (const Arm& arm : block.streets.arms()) {
        add_road(mesh, {block.streets, arm}, is_humped ? 4 : 2);
    }
    for (const Arm& arm : block.streets.arms()) {
        const Verge right{block.streets, arm, 1};
        if (right.has_corner()) {
            add_corner(mesh, right, style);
        }
        add_pavement(mesh, block, right, style);
        add_pavement(mesh, block, {block.streets, arm, -1}, style);
    }
}

} // namespace oddjobs::sundae_drive
