#include "oddjobs/art/wardrobe.hpp"
#include "support/support.hpp"

#include <algorithm>
#include <set>

namespace oddjobs::art {
namespace {

/// The share of the mesh's upward faces, by their area seen from above, that has this colour.
float share_from_above(const benday::Mesh& mesh, Colour colour) {
    float all = 0;
    float coloured = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const benday::Vertex& corner = mesh.vertices[mesh.indices[first]];
        const vec3 one = mesh.vertices[mesh.indices[first + 1]].position - corner.position;
        const vec3 other = mesh.vertices[mesh.indices[first + 2]].position - corner.position;
        const float area = std::max(glm::cross(one, other).y, 0.0f);
        all += area;
        coloured += corner.colour == colour ? area : 0;
    }
    return coloured / all;
}

TEST(Wardrobe, EverySkinIsItsOwnAndShowsTheSeatsColourOnTheHead) {
    std::set<Headgear> headgears;
    for (int skin = 0; skin < std::ssize(skin_names); ++skin) {
        for (int seat = 0; seat < std::ssize(palette::seats); ++seat) {
            const Outfit outfit = dressed(seat, skin, (seat + skin) % 8);
            headgears.insert(outfit.headgear);
            EXPECT_GT(share_from_above(*make_figure(outfit).head, palette::seats.at(seat)), 0.2f)
                << skin_names.at(skin);
        }
    }
    EXPECT_EQ(headgears.size(), skin_names.size());
}

TEST(Wardrobe, EveryColourChangesTheClothesOfEverySkin) {
    for (int skin = 0; skin < std::ssize(skin_names); ++skin) {
        for (int colour = 1; colour < std::ssize(colour_names); ++colour) {
            for (int other = 0; other < colour; ++other) {
                EXPECT_NE(dressed(0, skin, colour).jacket, dressed(0, skin, other).jacket);
            }
        }
    }
}

} // namespace
} // namespace oddjobs::art
