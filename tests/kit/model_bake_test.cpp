#include "benday/bake/model_bake.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "kit/gltf_draft.hpp"
#include "kit/pure_colours.hpp"

#include <cstring>

namespace benday::model_tests {
namespace {

class ModelBake : public GltfDraft, public testing::Test {
public:
    Model baked(const Model& model, const ModelBakeSettings& settings = {
                                        .texels_per_metre = 8, .rays = 32, .reach = 2}) {
        BakeWatch watch;
        result = bake_model(model, model.rest(), settings, watch);
        return Model(scratch.write("baked.glb", result.glb));
    }

    std::vector<ModelPart> baked(const std::vector<ModelPart>& parts) {
        return baked(Model(scratch.write("parts.glb", encode_glb(parts)))).parts();
    }

    Json written() const {
        std::uint32_t length = 0;
        std::memcpy(&length, &result.glb[12], sizeof length);
        return Json::parse(result.glb.substr(20, length));
    }

    BakedModel result;
};

/// The occlusion map at the middle of each triangle, from 0 to 255.
std::vector<int> openness(const ModelPart& part) {
    const Mesh& mesh = *part.mesh;
    std::vector<int> found;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const vec2 sum = mesh.uvs.at(mesh.indices[first]) + mesh.uvs[mesh.indices[first + 1]] +
                         mesh.uvs[mesh.indices[first + 2]];
        found.push_back(Texture{part.occlusion}.at(sum / 3.0f).red);
    }
    return found;
}

ModelPart box_part(vec3 at, vec3 size) {
    MeshBuilder mesh;
    mesh.box({.at = at, .size = size, .colour = white});
    return {"box", mesh.build()};
}

/// It faces up, and has UVs.
ModelPart level_sheet(float height, float half_side, bool is_two_sided = false,
                      Colour colour = white) {
    MeshBuilder builder;
    builder.patch(rectangle_points(vec2{-half_side}, vec2{half_side}), height, colour);
    Mesh mesh = *builder.build();
    mesh.is_two_sided = is_two_sided;
    mesh.texture_uvs.resize(mesh.vertices.size(), vec2{0.25f});
    return {"sheet", std::make_shared<const Mesh>(mesh)};
}

TEST_F(ModelBake, ASmoothBallOfFewFacesDoesNotShadeItself) {
    MeshBuilder mesh;
    mesh.ball({.radii = vec3{2}, .colour = white, .sides = 6});
    EXPECT_THAT(openness(baked({{"ball", mesh.build()}}).at(0)), testing::Each(255));
}

TEST_F(ModelBake, WhatIsSealedInIsDarkAtAnyDistance) {
    const std::vector<ModelPart> parts =
        baked({box_part({0, 3, 0}, vec3{1}), box_part({}, vec3{8})});
    EXPECT_THAT(openness(parts.at(0)), testing::Each(0));
    EXPECT_THAT(openness(parts.at(1)), testing::Each(255));
}

TEST_F(ModelBake, ARoomThatFacesInwardIsNotSealed) {
    Mesh room = *box_part({}, vec3{8}).mesh;
    std::ranges::reverse(room.indices);
    for (Vertex& vertex : room.vertices) {
        vertex.normal = -vertex.normal;
    }
    const std::vector<ModelPart> parts =
        baked({box_part({0, 3, 0}, vec3{1}), {"room", std::make_shared<const Mesh>(room)}});
    EXPECT_THAT(openness(parts.at(0)), testing::Each(255));
}

TEST_F(ModelBake, ATwoSidedSheetShowsItsFrontUnlessThatIsShutIn) {
    const ModelPart sheet = level_sheet(0, 1, true);
    EXPECT_THAT(openness(baked({sheet, box_part({0, 0.2f, 0}, {8, 1, 8})}).at(0)),
                testing::Each(255));
    EXPECT_THAT(openness(baked({sheet, box_part({0, 1.7f, 0}, {8, 1, 8})}).at(0)),
                testing::Each(testing::AllOf(testing::Gt(150), testing::Lt(210))));
}

TEST_F(ModelBake, HolesCastNoShadeAndGlassCastsSome) {
    const auto under = [&](const ModelPart& roof) {
        return openness(baked({level_sheet(0, 1), roof}).at(0)).at(0);
    };
    ModelPart roof = level_sheet(0.2f, 4, true);
    EXPECT_LT(under(roof), 15);
    const auto holed = std::make_shared<const Image>(Image{{2, 1}, {Colour{}, white}});
    roof.texture = std::make_shared<const Texture>(Texture{.image = holed, .cutoff = 0.5f});
    EXPECT_EQ(under(roof), 255);
    ModelPart glass = level_sheet(0.2f, 4, true, with_opacity(white, 0.25f));
    glass.optics = std::make_shared<const Optics>(Optics{.is_blended = true});
    EXPECT_NEAR(under(glass), 191, 16);
}

TEST_F(ModelBake, SkinsClipsAndTrianglesComeBackAsTheyWere) {
    const Model hero(project_folder() / "examples/data/coins/hero.glb");
    const Model again = baked(hero, {.texels_per_metre = 20, .rays = 1});
    EXPECT_THAT(result.notes, testing::IsEmpty());
    ASSERT_EQ(again.clips().size(), hero.clips().size());
    const auto corners = [](const Model& model) {
        std::vector<std::array<float, 6>> all;
        const MeshRef whole = flatten(model.parts(model.pose("Walk", 0.1f)));
        for (const std::uint32_t index : whole->indices) {
            const auto& [position, normal, colour, night_glow] = whole->vertices[index];
            all.push_back({position.x, position.y, position.z, normal.x, normal.y,
                           static_cast<float>(colour.red)});
        }
        return all;
    };
    EXPECT_TRUE(corners(again) == corners(hero));
}

TEST_F(ModelBake, MaterialsMorphsAndASecondUvSetComeBackAsTheyWere) {
    attributes()["TEXCOORD_1"] = floats("VEC2", {5, 6, 5, 6, 5, 6, 5, 6});
    surface()["baseColorTexture"] = texture({{1, 1}, {red}}, {{"wrapS", 33071}});
    surface()["baseColorTexture"]["texCoord"] = 1;
    material()["extensions"]["KHR_materials_sheen"]["sheenColorTexture"] = {{"index", 0},
                                                                            {"texCoord", 1}};
    material()["extras"] = {{"maker", "me"}};
    primitive()["targets"][0]["POSITION"] = floats("VEC3", {0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0});
    animate(0, "weights", "STEP", floats("SCALAR", {0.5f, 1}));
    add("nodes", Json::object());

    const Model once = baked(read());
    const std::size_t size = result.glb.size();
    const ModelPart square = baked(once).parts(0, 1).at(0);
    EXPECT_EQ(result.glb.size(), size);
    EXPECT_EQ(square.mesh->texture_uvs.at(0), vec2(5, 6));
    EXPECT_EQ(square.texture->wrap[0], Wrap::clamp);
    EXPECT_EQ(bounds_of({&square, 1}).high.z, 4);
    const Json kept = written()["materials"][0];
    EXPECT_EQ(kept["occlusionTexture"]["texCoord"], 1);
    EXPECT_EQ(kept["extensions"]["KHR_materials_sheen"]["sheenColorTexture"]["texCoord"], 2);
    EXPECT_EQ(kept["extras"]["maker"], "me");
    EXPECT_TRUE(written()["nodes"][1].is_object());
}

TEST_F(ModelBake, ExtrasCamerasAndTheFilesOwnExtensionsComeBackAsTheyWere) {
    const Json loose =
        R"({"id": 12345678901, "list": [1, null, {}, 2], "none": [], "size": 1.0})"_json;
    json["nodes"][0]["extras"] = json["meshes"][0]["extras"] = json["extras"] = loose;
    json["extensions"]["VRMC_vrm"] = loose;
    json["cameras"] =
        R"([{"type": "perspective", "perspective": {"yfov": 0.5, "znear": 0.25}}])"_json;
    baked(read());
    for (const char* place :
         {"/nodes/0/extras", "/meshes/0/extras", "/extras", "/extensions", "/cameras"}) {
        EXPECT_EQ(written()[Json::json_pointer(place)].dump(),
                  json[Json::json_pointer(place)].dump());
    }
}

TEST_F(ModelBake, SkinsSamplersAndExtensionsWithinTheFileKeepAllTheirFields) {
    const Json loose = R"({"id": 12345678901, "list": [1, null, {}, 2], "none": []})"_json;
    surface()["baseColorTexture"] = texture({{1, 1}, {red}}, {{"name", "tiles"}});
    material()["extensions"]["KHR_materials_sheen"] = loose;
    json["skins"][0] = {{"joints", {0}}, {"extras", loose}};
    baked(read());
    for (const char* place : {"/samplers/0/name", "/skins", "/materials/0/extensions"}) {
        EXPECT_EQ(written()[Json::json_pointer(place)], json[Json::json_pointer(place)]) << place;
    }
    EXPECT_FALSE(written().contains("extensions"));
}

TEST_F(ModelBake, EachCopyOfAMeshHasItsOwnShadeThoughMirroredOrAnInstance) {
    material()["name"] = "paint";
    json["meshes"][0]["primitives"][1] =
        R"({"mode": 0, "material": 0, "attributes": {"POSITION": 0}})"_json;
    json["nodes"] =
        R"([{"mesh": 0}, {"mesh": 0, "translation": [3, -2, 0.1], "scale": [-5, 5, 1]}])"_json;
    json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] =
        floats("VEC3", {0, 0, 0, 9, 0, 0});
    json["scenes"][0]["nodes"] = {0, 1};
    const std::vector<ModelPart> parts = baked(read()).parts();
    ASSERT_EQ(parts.size(), 3U);
    EXPECT_THAT(openness(parts[0]), testing::Each(255));
    EXPECT_THAT(openness(parts[1]), testing::Each(testing::Lt(15)));
    EXPECT_THAT(openness(parts[2]), testing::Each(255));
    // The points have no UVs for the map, and so keep the material as it was.
    EXPECT_FALSE(written()["materials"][0].contains("occlusionTexture"));
}

} // namespace
} // namespace benday::model_tests
