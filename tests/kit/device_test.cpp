#include "benday/render/device/device.hpp"
#include "benday/scene/motion_map.hpp"
#include "kit/picture_fixture.hpp"

#include <epoxy/gl.h>

#include <cstdlib>

namespace benday::picture_tests {
namespace {

/// ctest runs the picture tests again with Mesa told to offer only OpenGL ES, or to pass for a
/// card.
TEST_F(Picture, TheDriverIsTheOneThatThisRunIsFor) {
    const Capabilities found = query_capabilities();
    EXPECT_EQ(found.dialect == Dialect::es, std::getenv("MESA_GLES_VERSION_OVERRIDE") != nullptr);
    if (std::getenv("force_gl_renderer") != nullptr) {
        EXPECT_FALSE(found.is_software);
    }
}

TEST_F(Picture, AnOpenGlErrorIsThrownWhenThePictureIsRead) {
    Renderer renderer(Quality::medium);
    renderer.draw(scene);
    glEnable(GL_TEXTURE);
    EXPECT_THAT(error_of([&] { renderer.picture(); }), HasSubstr("OpenGL refused a call"));
}

TEST_F(Picture, TwoRenderersShareAContext) {
    scene.things = {{.mesh = cube(red)}};
    const Image alone = draw();
    Renderer first(Quality::medium);
    first.draw(scene);
    scene.things = {{.mesh = cube(green)}};
    draw(Quality::high);
    EXPECT_EQ(first.picture().pixels, alone.pixels);
}

TEST_F(Picture, APliantThingKeepsItsOwnTextureBesideTheTroddenMap) {
    Mesh mesh = *cube(white);
    mesh.texture_uvs.assign(mesh.vertices.size(), vec2{0.5f});
    const auto image = std::make_shared<const Image>(Image{{1, 1}, {green}});
    scene.things = {{.mesh = std::make_shared<const Mesh>(mesh),
                     .surface = Surface::glowing,
                     .is_pliant = true,
                     .texture = std::make_shared<const Texture>(Texture{image})}};
    const Image upright = draw();
    MotionMap motion({});
    motion.follow({});
    motion.draw(scene);
    EXPECT_EQ(upright.at(180, 180), green);
    EXPECT_EQ(draw().pixels, upright.pixels);
}

TEST_F(Picture, AUniformHasItsDefaultUntilItIsGivenAValueOfItsType) {
    const ShaderFiles files{{"tint.glsl",
                             "uniform highp vec3 my_tint = vec3(0, 1, 0); // Green.\r\n"
                             "vec3 material(vec3 colour, vec3 place, vec3 facing) {\r\n"
                             "    return my_tint;\r\n}"}};
    Renderer renderer(Quality::medium);
    renderer.set_shader_files(files);
    const auto tinted = [&](const Shader& shader) {
        scene.things = {{.mesh = cube(white),
                         .surface = Surface::glowing,
                         .material = std::make_shared<const Shader>(shader)}};
        renderer.draw(scene);
        return renderer.picture().at(180, 180);
    };
    EXPECT_EQ(tinted({"tint.glsl"}), green);
    EXPECT_EQ(tinted({"tint.glsl", {{"my_tint", 0.5f}}}), green);
    EXPECT_EQ(tinted({"tint.glsl", {{"my_tint", vec3{1, 0, 0}}}}), red);

    ShaderFiles broken = files;
    broken["tint.glsl"] += "\nfloat my_wrong() { return nonsense; }";
    EXPECT_THAT(error_of([&] { renderer.set_shader_files(broken); }), HasSubstr("tint.glsl:5: "));
}

TEST_F(Picture, ARefusedTargetFallsBackAStepAndTooLargeAPictureIsAnError) {
    // On high, edge ink needs a target of twice the picture's size.
    scene.size = {query_capabilities().largest_texture * 3 / 4, 8};
    scene.viewports.front().area = scene.whole();
    scene.look.edges.width = 100;
    scene.things = {{.mesh = cube(red), .transform = Placement{.roll = 20}.matrix()}};
    EXPECT_EQ(draw(Quality::high).pixels, draw(Quality::medium).pixels);

    scene.size.x *= 2;
    EXPECT_THAT(error_of([&] { draw(); }), HasSubstr("cannot draw a picture of"));
}

TEST_F(Picture, NothingIsCompiledAfterALevelIsPrepared) {
    stand_in_shade(0);
    scene.things.push_back(
        {.mesh = cube(green), .transform = Placement{.at = {900, 0, 0}}.matrix(), .has_rim = true});
    Renderer renderer(std::nullopt);
    renderer.prepare(scene);

    scene.things.back().transform = mat4{1};
    scene.things.push_back({.mesh = cube(red), .silhouette = red, .smear = {.drag = {1, 0, 0}}});
    scene.ripples = {{}};
    for (int frame = 0; frame < 40; ++frame) {
        EXPECT_EQ(renderer.draw(scene).compiles, 0);
        renderer.pace(0.4 - 0.005 * frame);
    }
    scene.look.tape.strength = 1;
    EXPECT_EQ(renderer.draw(scene).compiles, 1);
}

TEST_F(Picture, AShaderErrorNamesTheFileAndLineThroughIncludes) {
    ShaderFiles files{{"test.vert", "void main() {}"},
                      {"test.frag", "#include \"shared.glsl\"\n#include \"shared.glsl\"\nvoid "
                                    "main() {\n#ifdef BAD\nwrong = 1;\n#endif\n}"},
                      {"shared.glsl", "\nfloat one() { return 1.0; }"}};
    const auto error = [&](const ShaderVariant& variant) {
        return error_of(
            [&] { const Program program(files, variant, query_capabilities().dialect); });
    };
    EXPECT_EQ(error({"test"}), "no error");
    EXPECT_THAT(error({"test", {"BAD"}}), testing::StartsWith("test.frag:5: "));

    files["shared.glsl"] = "\nfloat one() { return two; }";
    EXPECT_THAT(error({"test"}), testing::StartsWith("shared.glsl:2: "));
    files["shared.glsl"] = "#include \"absent.glsl\"";
    EXPECT_THAT(error({"test"}), testing::StartsWith("shared.glsl:1: there is no shader file"));
}

} // namespace
} // namespace benday::picture_tests
