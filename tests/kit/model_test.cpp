#include "benday/assets/model.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "kit/pure_colours.hpp"
#include "support/support.hpp"

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace benday {
namespace {

constexpr Colour blue = rgb(0x0000ff);

/// Writes glTF files about a square of four vertices, whose corners are also their UVs.
class Gltf : public testing::Test {
public:
    Gltf() {
        const std::vector<float> numbers{
            0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0,              // 0: positions
            0, 0, 1, 0, 0, 1, 1, 1,                          // 1: UVs
            0, 0, 0, 0,                                      // 2: joints, as bytes
            1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0,  // 3: weights
            0, 2,                                            // 4: times
            0, 0, 0, 0, 0, 8,                                // 5: a joint's places
            1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}; // 6: its bind matrix
        scratch.write("square.bin",
                      {reinterpret_cast<const char*>(numbers.data()), 4 * numbers.size()});
        scratch.write("two colours.png", encode_png({{2, 1}, {red, blue}}));
    }

    /// `primitive` and `rest` are further JSON fields.
    std::filesystem::path write(std::string_view nodes, std::string_view primitive,
                                std::string_view rest = "") const {
        return scratch.write("square.gltf",
                             fmt::format(R"({{"asset": {{"version": "2.0"}}, "scene": 0,
            "scenes": [{{"nodes": [0]}}], "nodes": [{}], "meshes": [{{"primitives": [{{{}}}]}}],
            "buffers": [{{"uri": "square.bin", "byteLength": 256}}],
            "bufferViews": [{{"buffer": 0, "byteLength": 256}}],
            "accessors": [
              {{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}},
              {{"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC2"}},
              {{"bufferView": 0, "byteOffset": 80, "componentType": 5121, "count": 4, "type": "VEC4"}},
              {{"bufferView": 0, "byteOffset": 96, "componentType": 5126, "count": 4, "type": "VEC4"}},
              {{"bufferView": 0, "byteOffset": 160, "componentType": 5126, "count": 2, "type": "SCALAR"}},
              {{"bufferView": 0, "byteOffset": 168, "componentType": 5126, "count": 2, "type": "VEC3"}},
              {{"bufferView": 0, "byteOffset": 192, "componentType": 5126, "count": 1, "type": "MAT4"}}]{}}})",
                                         nodes, primitive, rest));
    }

    std::filesystem::path write_textured(std::string_view transform,
                                         std::string_view image = "two%20colours.png") const {
        return write(
            R"({"mesh": 0})",
            R"("mode": 5, "material": 0, "attributes": {"POSITION": 0, "TEXCOORD_0": 1})",
            fmt::format(
                R"(, "extensionsUsed": ["KHR_texture_transform"], "images": [{{"uri": "{}"}}], "textures": [{{"source": 0}}],
                        "materials": [{{"pbrMetallicRoughness": {{"baseColorTexture":
                            {{"index": 0, "extensions": {{"KHR_texture_transform": {{{}}}}}}}}}}}])",
                image, transform));
    }

    static constexpr std::string_view strip = R"("mode": 5, "attributes": {"POSITION": 0})";
    Scratch scratch;
};

TEST_F(Gltf, NodesNestAndEachCopyCounts) {
    const Model model(write(
        R"({"mesh": 0, "translation": [10, 0, 0], "children": [1]}, {"mesh": 0, "scale": [-1, 3, 1]})",
        strip));
    EXPECT_EQ(model.triangles(), 4);
    const std::vector<ModelPart> parts = model.parts();
    EXPECT_EQ(parts.at(0).mesh, parts.at(1).mesh);
    EXPECT_EQ(bounds_of(parts).low, vec3(9, 0, 0));
    EXPECT_EQ(bounds_of(parts).high, vec3(11, 3, 0));

    // With no normals in the file each face is flat, and the mirrored copy still faces the front.
    const MeshRef whole = flatten(parts);
    for (std::size_t first = 0; first < whole->indices.size(); first += 3) {
        const auto corner = [&](std::size_t number) {
            return whole->vertices[whole->indices[first + number]];
        };
        EXPECT_EQ(corner(0).normal, vec3(0, 0, 1));
        EXPECT_GT(glm::cross(corner(1).position - corner(0).position,
                             corner(2).position - corner(0).position)
                      .z,
                  0);
    }
}

TEST_F(Gltf, ASkinFollowsItsClipWhichLoops) {
    const Model model(
        write(R"({"children": [1, 2]}, {"mesh": 0, "skin": 0}, {"name": "hip"})",
              R"("mode": 5, "attributes": {"POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 3})",
              R"(, "skins": [{"joints": [2], "inverseBindMatrices": 6}],
            "animations": [{"name": "Walk", "samplers": [{"input": 4, "output": 5}],
            "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}]}])"));
    ASSERT_EQ(model.find_clip("walk"), 0U);
    EXPECT_EQ(model.clips()[0].seconds, 2);
    EXPECT_EQ(bounds_of(model.parts()).high, vec3(1, 1, 0));
    EXPECT_EQ(bounds_of(model.parts(0, 0.5f)).low, vec3(0, 0, 2));
    EXPECT_EQ(bounds_of(model.parts(0, 3)).high, vec3(1, 1, 4));
    EXPECT_THAT(error_of([&] { model.find_clip("run"); }), HasSubstr("it has Walk"));
}

TEST_F(Gltf, ATextureTransformIsTheSpecifications) {
    for_all([&] {
        const vec2 offset{any_float(-1, 1), any_float(-1, 1)};
        const vec2 scale{any_float(0.1f, 3), any_float(0.1f, 3)};
        const float turn = any_float(-3, 3);
        const Model model(
            write_textured(fmt::format(R"("offset": [{}, {}], "scale": [{}, {}], "rotation": {})",
                                       offset.x, offset.y, scale.x, scale.y, turn)));
        const Mesh& mesh = *model.parts().at(0).mesh;
        for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
            const vec2 scaled = vec2{mesh.vertices[index].position} * scale;
            const vec2 turned{std::cos(turn) * scaled.x + std::sin(turn) * scaled.y,
                              std::cos(turn) * scaled.y - std::sin(turn) * scaled.x};
            require(glm::distance(mesh.texture_uvs.at(index), turned + offset) < 1e-4f, "the UV");
        }
    });
}

TEST_F(Gltf, FlatteningKeepsATexturesColours) {
    const MeshRef mesh = flatten(Model(write_textured("")).parts());
    ASSERT_GT(mesh->indices.size(), 6U);
    for (const Vertex& vertex : mesh->vertices) {
        if (std::abs(vertex.position.x - 0.5f) > 0.1f) {
            EXPECT_EQ(vertex.colour, vertex.position.x < 0.5f ? red : blue);
        }
    }
}

TEST_F(Gltf, WhatCannotBeDrawnIsNamed) {
    const auto error = [](const std::filesystem::path& file) {
        return error_of([&] { const Model model(file); });
    };
    EXPECT_THAT(
        Model(write(R"({"mesh": 0})",
                    fmt::format(R"({}}}, {{"mode": 0, "attributes": {{"POSITION": 0}})", strip)))
            .notes(),
        testing::ElementsAre(HasSubstr("points and lines")));
    EXPECT_THAT(error(write(R"({"mesh": 0})", R"("mode": 1, "attributes": {"POSITION": 0})")),
                HasSubstr("no triangles"));
    EXPECT_THAT(error(write_textured("", "gone.png")), HasSubstr("gone.png"));
    EXPECT_THAT(error(write_textured("", "square.bin")),
                HasSubstr("square.bin: the picture is damaged"));
    EXPECT_THAT(error(write(R"({"mesh": 0})", strip,
                            R"(, "extensionsRequired": ["EXT_meshopt_compression"])")),
                HasSubstr("EXT_meshopt_compression"));
    EXPECT_THAT(error(scratch.write("huge.gltf", R"({"accessors": [{"count": 900000000}]})")),
                HasSubstr("limit of 2000000"));
    EXPECT_THAT(error(scratch.write("skin.gltf", R"({"skins": [{}]})")),
                HasSubstr("inverseBindMatrices"));
    EXPECT_THAT(error(scratch.write("old.gltf", R"({"accessors": {}})")), HasSubstr("glTF 1"));
}

std::vector<ModelPart> any_parts() {
    std::vector<ModelPart> parts(any_int(1, 3));
    for (ModelPart& part : parts) {
        MeshBuilder mesh;
        mesh.ball({.radii = vec3{any_float(0.01f, 50)},
                   .colour = rgb(any_int(0, 0xffffff)),
                   .sides = any_int(3, 9)});
        part = {"part", mesh.build(),
                Placement{.at = vec3{any_float(-9, 9)}, .yaw = any_float(0, 360)}.matrix()};
    }
    return parts;
}

TEST(Glb, WhatIsWrittenReadsBack) {
    const Scratch scratch;
    for_all([&] {
        const std::vector<ModelPart> parts = any_parts();
        const std::vector<ModelPart> read =
            Model(scratch.write("a.glb", encode_glb(parts))).parts();
        require(read.size() == parts.size(), "the parts");
        require(glm::distance(bounds_of(read).high, bounds_of(parts).high) < 1e-3f, "the size");
        for (std::size_t index = 0; index < read.size(); ++index) {
            require(read[index].mesh->vertices[0].colour == parts[index].mesh->vertices[0].colour,
                    "the colour");
            require(!read[index].mesh->hull.indices.empty(), "an outline");
        }
    });
}

TEST(Glb, FloorsAreReadFromTheLowestUpAndThoseInOnePlaneInTheirOrder) {
    const Scratch scratch;
    for_all([&] {
        using Floor = std::pair<float, float>; // Its height, and its place in the file.
        std::vector<Floor> floors(any_int(1, 30));
        Mesh mesh;
        for (std::size_t index = 0; index < floors.size(); ++index) {
            floors[index] = {static_cast<float>(any_int(-2, 2)), static_cast<float>(index)};
            const vec3 corner{floors[index].second, floors[index].first, 0};
            for (const vec3 step : {vec3{0, 0, 0}, vec3{0, 0, 1}, vec3{0.5f, 0, 0}}) {
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back({corner + step, {0, 1, 0}, red});
            }
        }
        const std::vector<ModelPart> parts{{"floors", std::make_shared<const Mesh>(mesh)}};
        const MeshRef read = Model(scratch.write("a.glb", encode_glb(parts))).parts().at(0).mesh;

        std::vector<Floor> found;
        for (std::size_t first = 0; first < read->indices.size(); first += 3) {
            const vec3 corner = read->vertices[read->indices[first]].position;
            found.emplace_back(corner.y, corner.x);
        }
        std::ranges::sort(floors);
        require(found == floors, "the order");
    });
}

TEST(Glb, ACutFileIsRefusedByName) {
    const Scratch scratch;
    for_all([&] {
        const std::string whole = encode_glb(any_parts());
        const auto file = scratch.write(
            "cut.glb", whole.substr(0, any_int(0, static_cast<int>(whole.size()) - 1)));
        require(error_of([&] { const Model model(file); }).find("cut.glb: it is cut short") !=
                    std::string::npos,
                "the cause");
    });
}

TEST(Obj, ReadsWithAByteOrderMarkAndSurvivesACutAnywhere) {
    const Scratch scratch;
    const std::string hut = read_text(project_folder() / "examples/data/hut.obj", megabyte);
    scratch.write("hut.mtl", "\xEF\xBB\xBFnewmtl wall\r\nKd 1 0 0\r\n");
    const Model marked(scratch.write("hut.obj", "\xEF\xBB\xBF" + hut));
    EXPECT_EQ(marked.parts().at(0).mesh->vertices.at(0).colour, red);
    for (std::size_t length = 0; length < hut.size(); ++length) {
        const auto file = scratch.write("cut.obj", hut.substr(0, length));
        EXPECT_THAT(error_of([&] { encode_glb(Model(file).parts()); }),
                    testing::AnyOf("no error", HasSubstr("cut.obj")));
    }
}

TEST(Fbx, HasTheShapeOfTheFileThatItWasMadeFrom) {
    const Scratch scratch;
    const std::filesystem::path hut = project_folder() / "examples/data/hut.obj";
    Assimp::Importer importer;
    ASSERT_EQ(
        Assimp::Exporter().Export(importer.ReadFile(hut, 0), "fbxa", scratch.folder() / "hut.FBX"),
        AI_SUCCESS);
    const Model model(scratch.folder() / "hut.FBX");
    EXPECT_EQ(model.triangles(), Model(hut).triangles());
    const vec3 size = bounds_of(model.parts()).size();
    EXPECT_NEAR(size.y / size.x, 1, 1e-3f);
    EXPECT_EQ(model.parts().at(0).mesh->vertices.at(0).colour, rgb(0xffc757));
}

} // namespace
} // namespace benday
