#include "kit/effect_fixture.hpp"
#include "kit/gltf_draft.hpp"

namespace benday::model_tests {
namespace {

using effect_tests::pixels_changed;

/// Looks at the middle of the draft's square, which fills half the picture's height.
class ModelPicture : public GltfDraft, public testing::Test {
public:
    ModelPicture() {
        scene.size = {200, 200};
        scene.look.dither = scene.look.posterize = scene.look.halftone = false;
        scene.look.ink_width = 14;
        scene.look.toward_sun = {0, 1, 1};
        scene.viewports = {{.camera = {.eye = {0.5f, 0.5f, 3},
                                       .target = {0.5f, 0.5f, 0},
                                       .orthographic_height = 2},
                            .area = scene.whole(),
                            .background = green}};
    }

    Image draw(const std::vector<ModelPart>& parts) {
        Scene shown = scene;
        shown.add(parts);
        renderer.draw(shown);
        return renderer.picture();
    }

    Image draw() {
        return draw(read().parts());
    }

    Colour seen_at(const Image& image, vec3 point) const {
        const ivec2 pixel = scene.viewports[0].camera.project(point, scene.whole());
        return image.at(pixel.x, pixel.y);
    }

    void look_at_floor(float distance) {
        scene.things = {{.mesh = effect_tests::sheet(200, 0, white), .surface = Surface::ground}};
        scene.viewports[0].camera = {.eye = vec3{0, 0.8f, -0.6f} * distance};
    }

    Window context{{.offscreen = true}};
    Renderer renderer{Quality::medium};
    Scene scene;
};

TEST_F(ModelPicture, BlendedThingsShowWhatIsBehindThemInAnyOrderAndLook) {
    surface()["baseColorFactor"] = {1, 0, 0, 0.5};
    material()["alphaMode"] = "BLEND";
    const ModelPart far = part();
    surface()["baseColorFactor"] = {0, 0, 1, 0.5};
    json["nodes"][0]["translation"] = {0, 0, 1};
    for (const float edges : {0.0f, 1.0f}) {
        scene.look.edges.width = edges;
        for (const std::vector<ModelPart>& parts :
             {std::vector{far, part()}, std::vector{part(), far}}) {
            const Image image = draw(parts);
            const Colour seen = image.at(100, 100);
            EXPECT_TRUE(is_near({seen.red, seen.green, seen.blue}, {64, 64, 128}, 3));
            EXPECT_EQ(image.at(48, 100), scene.look.ink);
        }
    }
}

TEST_F(ModelPicture, ACutOutIsInkedAlongItsAlphaAndCastsItsOwnShadow) {
    surface()["baseColorTexture"] = texture({{2, 1}, {red, Colour{}}}, {{"magFilter", 9728}});
    material()["alphaMode"] = "MASK";
    const Image front = draw();
    EXPECT_EQ(front.at(75, 100), red);
    EXPECT_EQ(front.at(101, 100), scene.look.ink);
    EXPECT_EQ(front.at(125, 100), green);
    EXPECT_EQ(front.at(151, 100), green);

    look_at_floor(6);
    const Image above = draw();
    EXPECT_NE(seen_at(above, {0.25f, 0, -0.5f}), white);
    EXPECT_EQ(seen_at(above, {0.75f, 0, -0.5f}), white);
}

TEST_F(ModelPicture, WhatGlowsIsBrightInShade) {
    scene.look.toward_sun = {0, 0, -1};
    surface()["baseColorFactor"] = {0, 0, 0, 1};
    material()["emissiveFactor"] = {1, 0, 1};
    EXPECT_EQ(draw().at(100, 100), rgb(0xff00ff));
    material()["emissiveTexture"] = texture({{2, 1}, {red, green}}, {{"magFilter", 9728}});
    EXPECT_EQ(draw().at(75, 100), red);
    EXPECT_EQ(draw().at(125, 100), rgb(0x000000));
    material().erase("emissiveTexture");
    material()["emissiveFactor"] = {1, 0.2, 0};
    material()["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"] = 10;
    EXPECT_NEAR(draw().at(100, 100).green, 123, 2);
    material() =
        R"({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 1, 1]}, "extensions": {"KHR_materials_unlit": {}}})"_json;
    EXPECT_EQ(draw().at(100, 100), blue);
}

TEST_F(ModelPicture, InkFillsNeitherARoomThatFacesInwardNorAThinFloor) {
    Mesh room = *effect_tests::block({0.5f, 0, 0}, vec3{1}, red);
    std::ranges::reverse(room.indices);
    for (Vertex& vertex : room.vertices) {
        vertex.normal = -vertex.normal;
    }
    const std::vector<ModelPart> inward{{"room", std::make_shared<const Mesh>(room)}};
    const Image image = draw(Model(scratch.write("room.glb", encode_glb(inward))).parts());
    EXPECT_EQ(image.at(100, 100).green, 0);
    EXPECT_EQ(image.at(48, 100), scene.look.ink);

    look_at_floor(40);
    scene.look.ink_width = 40;
    scene.things[0].mesh = effect_tests::block({0, -0.4f, 0}, {12, 0.4f, 12}, white);
    EXPECT_EQ(draw({}).at(100, 100), white);
}

TEST_F(ModelPicture, AClosedTwoSidedMeshIsInkedAsAOneSidedOneButNotFromWithin) {
    look_at_floor(6);
    Mesh box = *effect_tests::block({}, vec3{1}, red);
    const auto drawn = [&] {
        const std::vector<ModelPart> parts{{"box", std::make_shared<const Mesh>(box)}};
        return draw(Model(scratch.write("box.glb", encode_glb(parts))).parts());
    };
    const auto one_sided = std::ranges::count(drawn().pixels, scene.look.ink);
    box.is_two_sided = true;
    EXPECT_EQ(std::ranges::count(drawn().pixels, scene.look.ink), one_sided);
    scene.viewports[0].camera = {.eye = {0, 0.5f, 0}, .target = {0.2f, 0.5f, 1}};
    EXPECT_EQ(drawn().at(100, 100).green, 0);
}

TEST_F(ModelPicture, TheShaderSkinsAsTheProcessorDoesWithInkAndShadow) {
    look_at_floor(5);
    scene.look.ink_width = 5;
    const Model hero(project_folder() / "examples/data/coins/hero.glb");
    std::vector<ModelPart> parts = hero.parts(hero.pose("Jump", 0.3f));
    const Image in_shader = draw(parts);
    for (ModelPart& each : parts) {
        ASSERT_NE(each.skin, nullptr);
        each = {each.name, posed_mesh(each), each.transform};
    }
    EXPECT_LT(pixels_changed(in_shader, draw(parts)), 50);
    EXPECT_GT(pixels_changed(in_shader, draw(hero.parts())), 1000);
}

TEST_F(ModelPicture, ACloseCameraSeesItsTargetAndDotsOfTheUsualSize) {
    scene.look.halftone = true;
    scene.look.toward_sun = {0, -1, 0};
    scene.look.dot_cells = 20;
    look_at_floor(48);
    const Image far = draw({});
    look_at_floor(1.5f);
    EXPECT_LT(pixels_changed(far, draw({})), 2000);
    scene.look.dot_distance = 52;
    EXPECT_GT(pixels_changed(far, draw({})), 10'000);
}

} // namespace
} // namespace benday::model_tests
