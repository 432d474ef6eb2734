#include "kit/gltf_draft.hpp"
#include "kit/pure_colours.hpp"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>
#include <webp/encode.h>

#include <cstring>

namespace benday::model_tests {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Gltf : public GltfDraft, public testing::Test {};

struct Storage {
    int component_type = 0;
    std::size_t bytes = 0;
    int least = 0;
    int most = 0;
};

/// Stores whole numbers in any way that glTF allows: spread out or packed, and in part or wholly
/// sparse.
int store_anyhow(GltfDraft& draft, const Storage& storage, const std::vector<int>& numbers,
                 std::size_t width) {
    const std::size_t count = numbers.size() / width;
    const std::size_t size = width * storage.bytes;
    const std::size_t stride = (size + 3) / 4 * 4 + std::size_t{4} * any_int(0, 2);
    const std::size_t offset = std::size_t{4} * any_int(0, 2);
    const std::size_t sparse_from = any_int(0, static_cast<int>(count));
    std::string dense(offset + count * stride, '\x55');
    std::string values(size * (count - sparse_from), '\0');
    std::string places;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const std::size_t element = index / width;
        char* start = element < sparse_from ? &dense[offset + element * stride]
                                            : &values[(element - sparse_from) * size];
        std::memcpy(start + index % width * storage.bytes, &numbers[index], storage.bytes);
    }
    for (std::size_t element = sparse_from; element < count; ++element) {
        places += static_cast<char>(element);
    }
    Json accessor{{"type", "VEC" + std::to_string(width)},
                  {"componentType", storage.component_type},
                  {"count", count}};
    if (sparse_from > 0) {
        accessor["bufferView"] = draft.view(dense, static_cast<int>(stride));
        accessor["byteOffset"] = offset;
    }
    if (!places.empty()) {
        accessor["sparse"] = {
            {"count", places.size()},
            {"indices", {{"bufferView", draft.view(places)}, {"componentType", 5121}}},
            {"values", {{"bufferView", draft.view(values)}}}};
    }
    return draft.add("accessors", accessor);
}

TEST_F(Gltf, EveryWayOfStoringNumbersReadsAlike) {
    constexpr std::array<Storage, 4> storages{
        {{5120, 1, -128, 127}, {5121, 1, 0, 255}, {5122, 2, -32768, 32767}, {5123, 2, 0, 65535}}};
    for_all([&] {
        GltfDraft draft;
        draft.surface()["baseColorTexture"] = draft.texture({{1, 1}, {red}});
        const Storage storage = storages.at(any_int(0, 3));
        const bool is_normalised = any_int(0, 1) == 1;
        const bool is_position = any_int(0, 1) == 1;
        const int width = is_position ? 3 : 2;
        std::vector<int> numbers(std::size_t{4} * width);
        std::ranges::generate(numbers, [&] { return any_int(storage.least, storage.most); });
        const int accessor = store_anyhow(draft, storage, numbers, width);
        draft.json["accessors"][accessor]["normalized"] = is_normalised;
        draft.attributes()[is_position ? "POSITION" : "TEXCOORD_0"] = accessor;

        const Model model = draft.read();
        const ModelPart part = model.parts().at(0);
        for (int index = 0; index < std::ssize(numbers); ++index) {
            const auto stored = static_cast<float>(numbers[index]);
            const float wanted = is_normalised ? std::max(stored / storage.most, -1.0f) : stored;
            const vec3 position =
                transform_point(part.transform, part.mesh->vertices[index / width].position) +
                vec3{model.origin()};
            const float found = is_position ? position[index % width]
                                            : part.mesh->texture_uvs[index / width][index % width];
            require(std::abs(found - wanted) < 1e-5f, "the number");
        }
    });
}

TEST_F(Gltf, NodesNestAndEachCopyCounts) {
    attributes().erase("NORMAL");
    json["nodes"] =
        R"([{"mesh": 0, "translation": [10, 0, 0], "children": [1]}, {"mesh": 0.0, "scale": [-1, 3, 1]}, {"mesh": 0}])"_json;
    const Model model = read();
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

TEST_F(Gltf, ANodeUnderTwoParentsIsDrawnUnderEach) {
    json["nodes"] =
        R"([{"children": [1, 2]}, {"children": [3]}, {"children": [3], "translation": [5, 0, 0]}, {"mesh": 0}])"_json;
    EXPECT_EQ(read().triangles(), 4);
    EXPECT_EQ(bounds_of(read().parts()).high, vec3(6, 1, 0));
}

TEST_F(Gltf, ANodeScaledFlatShowsAndOneScaledToALineDoesNot) {
    json["nodes"][0]["scale"] = {2, 2, 0};
    EXPECT_TRUE(is_near(bounds_of(read().parts()).high, {2, 2, 0}));
    EXPECT_TRUE(is_near(flatten(read().parts())->vertices.at(0).normal, {0, 0, 1}));
    json["nodes"][0]["scale"] = {2, 0, 0};
    EXPECT_THAT(read().parts(), IsEmpty());
}

TEST_F(Gltf, InstancesArePlacedWithinTheirNode) {
    json["nodes"][0]["translation"] = {0, 0, 7};
    json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
        {"TRANSLATION", floats("VEC3", {0, 0, 0, 5, 0, 0})},
        {"ROTATION", floats("VEC4", {0, 0, 1, 0, 0, 0, 0, 1})},
        {"SCALE", floats("VEC3", {1, 1, 1, 2, 2, 2})}};
    EXPECT_EQ(read().triangles(), 4);
    EXPECT_EQ(bounds_of(read().parts()).low, vec3(-1, -1, 7));
    EXPECT_EQ(bounds_of(read().parts()).high, vec3(7, 2, 7));
}

TEST_F(Gltf, OnlyTheFirstVersionOfVrmIsTurnedToFaceTheCamera) {
    json["nodes"][0]["translation"] = {0, 0, -1};
    json["extensions"]["VRMC_vrm"]["specVersion"] = "1.0";
    EXPECT_EQ(bounds_of(read().parts()).low.z, -1);
    json["extensions"] = {{"VRM", {{"specVersion", "0.0"}}}};
    EXPECT_EQ(bounds_of(read().parts()).low, vec3(-1, 0, 1));
}

TEST_F(Gltf, NodesAtSurveyCoordinatesKeepTheirMillimetres) {
    json["nodes"] =
        R"([{"mesh": 0, "translation": [350000.001, 0, 5000000]}, {"mesh": 0, "translation": [350000.001, 0, 5000000.003]}])"_json;
    json["scenes"][0]["nodes"] = {0, 1};
    const Model model = read();
    EXPECT_NEAR(bounds_of(model.parts()).size().z, 0.003f, 1e-5f);
    EXPECT_NEAR(bounds_of(model.parts()).low.x + model.origin().x, 350000.001, 1e-5);
    EXPECT_THAT(model.notes(), ElementsAre(HasSubstr("far out")));
}

TEST_F(Gltf, ATextureTransformIsTheSpecifications) {
    surface()["baseColorTexture"] = texture({{1, 1}, {red}});
    for_all([&] {
        const vec2 offset{any_float(-1, 1), any_float(-1, 1)};
        const vec2 scale{any_float(0.1f, 3), any_float(0.1f, 3)};
        const float turn = any_float(-3, 3);
        surface()["baseColorTexture"]["extensions"]["KHR_texture_transform"] = {
            {"offset", {offset.x, offset.y}}, {"scale", {scale.x, scale.y}}, {"rotation", turn}};
        const MeshRef mesh = part().mesh;
        for (std::size_t index = 0; index < mesh->vertices.size(); ++index) {
            const vec2 scaled = vec2{mesh->vertices[index].position} * scale;
            const vec2 turned{std::cos(turn) * scaled.x + std::sin(turn) * scaled.y,
                              std::cos(turn) * scaled.y - std::sin(turn) * scaled.x};
            require(glm::distance(mesh->texture_uvs.at(index), turned + offset) < 1e-4f, "the UV");
        }
    });
}

TEST_F(Gltf, EachTextureHasItsOwnSamplerUvSetAndTransform) {
    attributes()["TEXCOORD_1"] = floats("VEC2", {5, 6, 5, 6, 5, 6, 5, 6});
    surface()["baseColorTexture"] =
        texture({{1, 1}, {red}}, {{"wrapS", 33071}, {"wrapT", 33648}, {"magFilter", 9728}});
    material()["emissiveFactor"] = {1, 1, 1};
    material()["emissiveTexture"] = texture({{1, 1}, {blue}}, {{"minFilter", 9728}});
    material()["emissiveTexture"]["extensions"]["KHR_texture_transform"] = {{"texCoord", 1},
                                                                            {"scale", {2, 2}}};
    material()["occlusionTexture"] = texture({{1, 1}, {green}});
    material()["occlusionTexture"].update({{"texCoord", 1}, {"strength", 0.2}});

    const ModelPart square = part();
    EXPECT_THAT(square.texture->wrap, ElementsAre(Wrap::clamp, Wrap::mirror));
    EXPECT_FALSE(square.texture->is_smooth);
    EXPECT_TRUE(square.optics->glow_texture->is_smooth);
    EXPECT_EQ(square.optics->glow_texture->minify, Minify::nearest);
    EXPECT_THAT(square.optics->occlusion_wrap, ElementsAre(Wrap::repeat, Wrap::repeat));
    EXPECT_EQ(square.occlusion->at(0, 0), rgb(0xcccccc));
    EXPECT_EQ(square.mesh->texture_uvs.at(1), vec2(1, 0));
    EXPECT_EQ(square.mesh->glow_uvs.at(1), vec2(10, 12));
    EXPECT_EQ(square.mesh->uvs.at(1), vec2(5, 6));
    EXPECT_FALSE(read({.is_crisp = true}).parts().at(0).optics->glow_texture->is_smooth);
}

TEST_F(Gltf, AlphaCountsOnlyWhereTheModeAsksAndSomeIsMissing) {
    surface()["baseColorFactor"] = {1, 1, 1, 0.5};
    attributes()["COLOR_0"] = floats("VEC4", {1, 0, 0, 0.4f, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1});
    EXPECT_EQ(part().mesh->vertices.at(0).colour, red);
    material()["alphaMode"] = "BLEND";
    EXPECT_EQ(part().mesh->vertices.at(0).colour, with_opacity(red, 0.2f));
    EXPECT_TRUE(part().optics->is_blended);
    material().update({{"alphaMode", "MASK"}, {"alphaCutoff", 0.25}});
    EXPECT_EQ(part().texture->cutoff, 0.25f);
    material()["alphaCutoff"] = 0.1;
    EXPECT_EQ(part().texture, nullptr);
    surface()["baseColorTexture"] = texture({{2, 1}, {red, Colour{}}});
    EXPECT_EQ(part().texture->cutoff, 0.1f);
}

TEST_F(Gltf, TransmissionShowsWhatIsBehindWhereItsMapSays) {
    material()["extensions"]["KHR_materials_transmission"] = {{"transmissionFactor", 1}};
    EXPECT_TRUE(part().optics->is_blended);
    EXPECT_EQ(part().mesh->vertices.at(0).colour.alpha, 64);
    material()["extensions"]["KHR_materials_transmission"]["transmissionTexture"] =
        texture({{2, 1}, {red, blue}});
    EXPECT_THAT(part().texture->image->pixels, ElementsAre(with_opacity(white, 0.25f), white));
    EXPECT_EQ(part().mesh->vertices.at(0).colour.alpha, 255);
}

TEST_F(Gltf, SpecularGlossinessTakesNothingFromItsFallback) {
    surface()["baseColorTexture"] = texture({{1, 1}, {red}});
    material()["extensions"]["KHR_materials_pbrSpecularGlossiness"] = {
        {"diffuseFactor", {0, 0, 1, 1}}};
    EXPECT_EQ(part().texture, nullptr);
    EXPECT_EQ(part().mesh->vertices.at(0).colour, blue);
}

TEST_F(Gltf, AWebpTextureIsTakenBeforeItsFallback) {
    std::uint8_t* bytes = nullptr;
    const std::size_t size = WebPEncodeLosslessRGBA(&blue.red, 1, 1, 4, &bytes);
    scratch.write("Blue.webp", {reinterpret_cast<const char*>(bytes), size});
    WebPFree(bytes);
    surface()["baseColorTexture"] = texture({{1, 1}, {red}});
    json["textures"][0]["extensions"]["EXT_texture_webp"]["source"] =
        add("images", {{"uri", "blue.WEBP"}});
    json["extensionsRequired"] = {"EXT_texture_webp"};
    EXPECT_EQ(part().texture->image->at(0, 0), blue);
}

TEST_F(Gltf, MeshoptViewsAreUnpacked) {
    const std::vector<vec3> corners{{0, 0, 0}, {3, 0, 0}, {0, 4, 0}};
    const std::vector<unsigned> indices{0, 1, 2};
    std::vector<unsigned char> points(meshopt_encodeVertexBufferBound(3, 12));
    points.resize(meshopt_encodeVertexBuffer(points.data(), points.size(), corners.data(), 3, 12));
    std::vector<unsigned char> faces(meshopt_encodeIndexBufferBound(3, 3));
    faces.resize(meshopt_encodeIndexBuffer(faces.data(), faces.size(), indices.data(), 3));
    const auto packed_view = [&](const std::vector<unsigned char>& bytes, int stride,
                                 const char* mode) {
        Json packed = json["bufferViews"][view(bytes_of(bytes))];
        packed.update({{"byteStride", stride}, {"count", 3}, {"mode", mode}});
        return add("bufferViews", {{"buffer", 1},
                                   {"byteLength", 3 * stride},
                                   {"extensions", {{"EXT_meshopt_compression", packed}}}});
    };
    const int positions = accessor("VEC3", 5126, 3, packed_view(points, 12, "ATTRIBUTES"));
    primitive() = {{"attributes", {{"POSITION", positions}}},
                   {"indices", accessor("SCALAR", 5123, 3, packed_view(faces, 2, "TRIANGLES"))}};
    json["buffers"][1] =
        R"({"byteLength": 36, "extensions": {"EXT_meshopt_compression": {"fallback": true}}})"_json;
    json["extensionsRequired"] = {"EXT_meshopt_compression"};
    EXPECT_EQ(bounds_of(read().parts()).high, vec3(3, 4, 0));
    json["bufferViews"].back()["extensions"]["EXT_meshopt_compression"]["byteLength"] = 2;
    EXPECT_THAT(error(), HasSubstr("meshopt data of buffer view 6 is damaged"));
}

TEST_F(Gltf, DracoMeshesAreUnpacked) {
    const std::vector<vec3> corners{{0, 0, 0}, {3, 0, 0}, {0, 4, 0}};
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    builder.SetAttributeValuesForFace(id, draco::FaceIndex(0), corners.data(), &corners[1],
                                      &corners[2]);
    draco::EncoderBuffer packed;
    ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
    primitive() = {
        {"attributes",
         {{"POSITION",
           add("accessors", R"({"type": "VEC3", "componentType": 5126, "count": 3})"_json)}}},
        {"indices",
         add("accessors", R"({"type": "SCALAR", "componentType": 5123, "count": 3})"_json)}};
    Json& extension = primitive()["extensions"]["KHR_draco_mesh_compression"];
    extension = {{"bufferView", view({packed.data(), packed.size()})},
                 {"attributes", {{"POSITION", id}}}};
    json["extensionsRequired"] = {"KHR_draco_mesh_compression"};
    EXPECT_EQ(bounds_of(read().parts()).high, vec3(3, 4, 0));
    EXPECT_EQ(part().mesh->vertices.at(0).normal, vec3(0, 0, 1));
    extension["bufferView"] = 0;
    EXPECT_THAT(error(), HasSubstr("Draco data of buffer view 0 is damaged"));
}

TEST_F(Gltf, FlatteningKeepsATexturesColours) {
    surface()["baseColorTexture"] = texture({{2, 1}, {red, blue}});
    const MeshRef mesh = flatten(read().parts());
    ASSERT_GT(mesh->indices.size(), 6U);
    for (const Vertex& vertex : mesh->vertices) {
        if (std::abs(vertex.position.x - 0.5f) > 0.1f) {
            EXPECT_EQ(vertex.colour, vertex.position.x < 0.5f ? red : blue);
        }
    }
}

TEST_F(Gltf, WhatIsNotDrawnGetsANote) {
    EXPECT_THAT(read().notes(), IsEmpty());
    json["meshes"][0]["primitives"][1] = R"({"mode": 0, "attributes": {"POSITION": 0}})"_json;
    material()["normalTexture"] = texture({{1, 1}, {blue}});
    material()["emissiveFactor"] = {1, 1, 1};
    material()["emissiveTexture"]["index"] =
        add("textures", {{"source", add("images", {{"uri", "gone.png"}})}});
    json["extensionsUsed"] = {"KHR_materials_sheen", "KHR_texture_transform"};
    EXPECT_THAT(read().notes(), ElementsAre(HasSubstr("gone.png"), HasSubstr("normal"),
                                            HasSubstr("points and lines"),
                                            "it is drawn without KHR_materials_sheen"));
    EXPECT_EQ(part().optics->glow, vec3(0));
}

TEST_F(Gltf, WhatCannotBeDrawnIsRefusedForItsCause) {
    const Json good = json;
    const auto error_with = [&](const char* place, const Json& value) {
        json = good;
        json[Json::json_pointer(place)] = value;
        return error();
    };
    EXPECT_THAT(error_with("/meshes/0/primitives/0/mode", 1),
                HasSubstr("model.gltf: it has no triangles"));
    EXPECT_THAT(error_with("/extensionsRequired/0", "KHR_texture_basisu"),
                HasSubstr("KHR_texture_basisu"));
    EXPECT_THAT(error_with("/accessors/0/count", 900'000'000), HasSubstr("limit of 2000000"));
    EXPECT_THAT(error_with("/accessors/0/count", 5), HasSubstr("accessor 0 reaches past"));
    EXPECT_THAT(error_with("/accessors", Json::object()), HasSubstr("glTF 1"));
    EXPECT_THAT(error_with("/nodes/0/mesh", 3), HasSubstr("mesh 3, which is not there"));
    EXPECT_THAT(error_with("/nodes/0/scale", 3), HasSubstr("scale"));
    json = good;
    surface()["baseColorTexture"]["index"] =
        add("textures", {{"source", add("images", {{"uri", "gone.png"}})}});
    EXPECT_THAT(error(), HasSubstr("gone.png"));
    scratch.write("gone.png", "no picture");
    EXPECT_THAT(error(), HasSubstr("gone.png: the picture is damaged"));
}

TEST_F(Gltf, AnyWrongNumberIsRefusedOrDrawn) {
    json["nodes"] = R"([{"mesh": 0, "skin": 0, "children": [1], "weights": [1]}, {}])"_json;
    bind_to_joint(0);
    json["skins"][0] = {
        {"joints", {1}},
        {"inverseBindMatrices", floats("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1})}};
    primitive()["targets"][0]["POSITION"] = 1;
    primitive()["indices"] = accessor("SCALAR", 5121, 4, view({"\0\1\2\3", 4}));
    surface()["baseColorTexture"] = texture({{1, 1}, {red}});
    animate(1, "translation", "LINEAR", 0);
    const Json good = json;
    const Json leaves = json.flatten();
    int refused = 0;
    for (const auto& [place, value] : leaves.items()) {
        for (const int wrong : {-1, 0, 2, 7, 99'999}) {
            json = good;
            json[Json::json_pointer(place)] = wrong;
            const std::string problem = error_of([&] {
                const Model model = read();
                flatten(model.clips().empty() ? model.parts() : model.parts(0, 1));
            });
            EXPECT_THAT(problem, testing::AnyOf("no error", HasSubstr("model.gltf: "))) << place;
            refused += problem == "no error" ? 0 : 1;
        }
    }
    EXPECT_GT(refused, 100);
}

} // namespace
} // namespace benday::model_tests
