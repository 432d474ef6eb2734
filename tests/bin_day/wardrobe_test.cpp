#include "oddjobs/art/figure_pose.hpp"
#include "oddjobs/art/wardrobe.hpp"
#include "support/support.hpp"

#include <algorithm>
#include <map>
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

/// A coarse, unlit picture of a figure from the game's camera.
class Portrait {
public:
    Portrait(const Outfit& outfit, float yaw) {
        Scene scene;
        add_figure(scene, make_figure(outfit), {.yaw = yaw}, {});
        const mat4 view = benday::Camera{.eye = benday::Orbit{{}, 48, 44, 0}.eye()}.view();
        for (const Thing& part : scene.things) {
            const benday::Mesh seen = transformed(*part.mesh, view * part.transform);
            for (std::size_t first = 0; first < seen.indices.size(); first += 3) {
                paint(seen.vertices[seen.indices[first]],
                      seen.vertices[seen.indices[first + 1]].position,
                      seen.vertices[seen.indices[first + 2]].position);
            }
        }
    }

    float share_of(Colour colour) const {
        const auto count = std::ranges::count_if(
            pixels_, [&](const auto& pixel) { return pixel.second.colour == colour; });
        return static_cast<float>(count) / static_cast<float>(pixels_.size());
    }

private:
    struct Pixel {
        float nearness = std::numeric_limits<float>::lowest();
        Colour colour;
    };

    static float area_of(vec2 one, vec2 other) {
        return one.x * other.y - one.y * other.x;
    }

    void paint(const benday::Vertex& corner, vec3 second, vec3 third) {
        constexpr float pixels_per_metre = 16;
        const vec3 first = corner.position;
        const float area = area_of(second - first, third - first);
        const benday::ivec2 low =
            glm::floor(glm::min(glm::min(first, second), third) * pixels_per_metre);
        const benday::ivec2 high =
            glm::ceil(glm::max(glm::max(first, second), third) * pixels_per_metre);
        for (int y = low.y; area > 0 && y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const vec2 point = vec2{x, y} / pixels_per_metre - vec2{first};
                const vec2 share =
                    vec2{area_of(point, third - first), area_of(second - first, point)} / area;
                if (share.x < 0 || share.y < 0 || share.x + share.y > 1) {
                    continue;
                }
                const float nearness =
                    first.z + share.x * (second.z - first.z) + share.y * (third.z - first.z);
                Pixel& pixel = pixels_[{x, y}];
                if (nearness > pixel.nearness) {
                    pixel = {nearness, corner.colour};
                }
            }
        }
    }

    std::map<std::pair<int, int>, Pixel> pixels_;
};

TEST(Wardrobe, TheSeatsColourOutweighsAnyClothFromEverySide) {
    for (int skin = 0; skin < std::ssize(skin_names); ++skin) {
        for (int colour = 0; colour < std::ssize(colour_names); ++colour) {
            const int seat = colour % static_cast<int>(palette::seats.size());
            for (const float yaw : quarter_turns) {
                SCOPED_TRACE(testing::Message() << skin_names.at(skin) << " at " << yaw);
                const Portrait portrait(dressed(seat, {skin, colour}), yaw);
                const float share = portrait.share_of(palette::seats.at(seat));
                EXPECT_GT(share, 0.3f);
                EXPECT_GT(share, 2 * portrait.share_of(cloths.at(colour)));
            }
        }
    }
}

TEST(Wardrobe, EverySkinIsItsOwnAndShowsTheSeatsColourOnTheHead) {
    std::set<Headgear> headgears;
    for (int skin = 0; skin < std::ssize(skin_names); ++skin) {
        for (int seat = 0; seat < std::ssize(palette::seats); ++seat) {
            const Outfit outfit = dressed(seat, {skin, (seat + skin) % 8});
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
                EXPECT_NE(dressed(0, {skin, colour}).jacket, dressed(0, {skin, other}).jacket);
            }
        }
    }
}

} // namespace
} // namespace oddjobs::art
