#include "benday/core/files.hpp"
#include "benday/scene/look_file.hpp"
#include "kit/effect_fixture.hpp"

namespace benday::effect_tests {
namespace {

/// Drivers round differently, and may give a pixel on an edge to either side.
constexpr int tolerated_levels = 2;
constexpr double tolerated_share = 0.003;

struct Reference {
    std::string look;
    std::vector<std::string> switches;

    friend std::ostream& operator<<(std::ostream& out, const Reference& reference) {
        return out << reference.look;
    }
};

MeshRef still_life() {
    MeshBuilder mesh;
    mesh.box({.at = {-3, 0, 0}, .size = {3, 3, 3}, .colour = rgb(0xffc857)});
    mesh.box({.at = {5, 0, -14}, .size = {4, 7, 4}, .colour = rgb(0x7fd1c7)});
    mesh.box({.at = {-12, 0, -50}, .size = {9, 14, 9}, .colour = rgb(0xe8553c)});
    mesh.box({.at = {2, 0, 3}, .size = {1.5f, 1.5f, 1.5f}, .colour = rgb(0x3f7fc9)});
    return mesh.build();
}

double share_unlike(const Image& one, const Image& other) {
    const auto differ = [](Colour a, Colour b) {
        const int most = std::max(
            {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
        return most > tolerated_levels;
    };
    const int count = std::transform_reduce(one.pixels.begin(), one.pixels.end(),
                                            other.pixels.begin(), 0, std::plus<>(), differ);
    return count / static_cast<double>(one.pixels.size());
}

class Looks : public testing::TestWithParam<Reference> {
public:
    Image draw(const Look& look) {
        Scene scene{.size = {360, 360}, .look = look};
        const Camera camera{.eye = {3, 6, 15}, .target = {0, 3, 0}, .field_of_view = 45};
        scene.viewports = {{.camera = camera, .area = scene.whole()}};
        scene.things = {{.mesh = sheet(200, 0, rgb(0xead9bd)), .surface = Surface::ground},
                        {.mesh = still_life()},
                        {.mesh = block({-4, 0, -4}, {2, 4, 1}, red), .silhouette = red},
                        {.mesh = block({6, 1, -19}, {2, 3, 1}, green), .silhouette = red}};
        renderer.draw(scene);
        return renderer.picture();
    }

    Window context{{.offscreen = true}};
    Renderer renderer{Quality::medium};
};

TEST_P(Looks, MatchTheirStoredPictureOnlyWithEveryPartSwitchedOn) {
    const std::string name = GetParam().look + ".png";
    const std::filesystem::path file = project_folder() / "tests/kit/looks" / name;
    const Image stored = decode_image(read_bytes(file, megabyte), name);
    const Image drawn = draw(built_in_look(GetParam().look));
    if (drawn.size != stored.size || share_unlike(drawn, stored) > tolerated_share) {
        const std::filesystem::path instead = std::filesystem::temp_directory_path() / name;
        write_file(instead, encode_png(drawn));
        FAIL() << "If " << instead << " is as it should be, copy it to " << file;
    }
    for (const std::string& part : GetParam().switches) {
        Look look = built_in_look(GetParam().look);
        change_look(look, "parts." + part, "false");
        EXPECT_GT(share_unlike(draw(look), stored), tolerated_share) << part;
    }
}

INSTANTIATE_TEST_SUITE_P(
    BuiltIn, Looks,
    testing::Values(
        Reference{"comic", {"halftone", "dither", "posterize", "outline", "see_through"}},
        Reference{"dusk", {"edge_ink", "painted_sky", "haze", "shadow_tint", "saturation"}}),
    testing::PrintToStringParamName());

} // namespace
} // namespace benday::effect_tests
