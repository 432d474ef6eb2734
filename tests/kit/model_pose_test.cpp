#include "kit/gltf_draft.hpp"

namespace benday::model_tests {
namespace {

class Posing : public GltfDraft, public testing::Test {
public:
    /// Where the square's first corner is.
    vec3 corner_at(float seconds, PlayMode mode = PlayMode::looped) {
        const Model model = read();
        const ModelPart square = model.parts(model.pose(0, seconds, mode)).at(0);
        return transform_point(square.transform, posed_mesh(square)->vertices.at(0).position);
    }
};

TEST_F(Posing, AClipLoopsOrHoldsItsEnds) {
    animate(0, "translation", "LINEAR", floats("VEC3", {0, 0, 0, 0, 0, 8}));
    EXPECT_EQ(read().clips().at(0).seconds, 2);
    EXPECT_EQ(corner_at(0.5f).z, 2);
    EXPECT_EQ(corner_at(3).z, 4);
    EXPECT_EQ(corner_at(-0.5f).z, 6);
    EXPECT_EQ(corner_at(3, PlayMode::once).z, 8);
    EXPECT_EQ(corner_at(-1, PlayMode::once).z, 0);
    EXPECT_EQ(read().find_clip("TRANSLATION"), 0U);
    EXPECT_THAT(error_of([&] { read().pose("run", 0); }),
                HasSubstr("no clip 'run'; it has translation"));
}

TEST_F(Posing, AStepKeyHoldsUntilTheNext) {
    animate(0, "translation", "STEP", floats("VEC3", {0, 0, 1, 0, 0, 8}));
    EXPECT_EQ(corner_at(1.99f).z, 1);
    EXPECT_EQ(corner_at(2, PlayMode::once).z, 8);
}

TEST_F(Posing, CubicKeysTraceAnyCubic) {
    for_all([&] {
        const glm::vec4 factors{any_float(-2, 2), any_float(-2, 2), any_float(-2, 2),
                                any_float(-2, 2)};
        const auto value = [&](float t) {
            return glm::dot(factors, {1, t, t * t, t * t * t});
        };
        const auto slope = [&](float t) {
            return glm::dot(factors, {0, 1, 2 * t, 3 * t * t});
        };
        json.erase("animations");
        animate(0, "translation", "CUBICSPLINE",
                floats("VEC3", {99, 0, 0, value(0), 0, 0, slope(0), 0, 0, slope(2), 0, 0, value(2),
                                0, 0, 99, 0, 0}));
        const float moment = any_float(0, 2);
        require(std::abs(corner_at(moment).x - value(moment)) < 1e-4f, "the place");
    });
}

TEST_F(Posing, RotationsTakeTheShortWayAtAnEvenPace) {
    // A quarter turn about z, stored as normalised shorts with its sign reversed.
    const int turns = accessor(
        "VEC4", 5122, 2, view(bytes_of<std::int16_t>({0, 0, 0, 32767, 0, 0, -23170, -23170})));
    json["accessors"][turns]["normalized"] = true;
    animate(0, "rotation", "LINEAR", turns);
    const vec3 along = read().parts(0, 2.0f / 3).at(0).transform[0];
    EXPECT_TRUE(is_near(along, {std::sqrt(0.75f), 0.5f, 0}));
}

TEST_F(Posing, NodesGoByTheirNumbersAndNotTheirNames) {
    json["nodes"] = R"([{"name": "wheel", "mesh": 0}, {"name": "wheel", "mesh": 0}])"_json;
    json["scenes"][0]["nodes"] = {0, 1};
    animate(1, "translation", "LINEAR", floats("VEC3", {0, 0, 0, 0, 0, 8}));
    const std::vector<ModelPart> parts = read().parts(0, 1);
    EXPECT_EQ(parts.at(0).transform[3].z, 0);
    EXPECT_EQ(parts.at(1).transform[3].z, 4);
}

TEST_F(Posing, AChannelMayNameItsNodeByAPointer) {
    animate(0, "translation", "LINEAR", floats("VEC3", {0, 0, 0, 0, 0, 8}));
    Json& target = json["animations"][0]["channels"][0]["target"];
    target =
        R"({"path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": "/nodes/0/translation"}}})"_json;
    EXPECT_EQ(corner_at(1).z, 4);
    target["extensions"]["KHR_animation_pointer"]["pointer"] = "/materials/0/emissiveFactor";
    EXPECT_THAT(read().notes(), testing::ElementsAre(HasSubstr("animations of materials")));
}

TEST_F(Posing, OneMeshFollowsEachOfItsSkinsWhoseJointsNeedNoBindMatrixOrScene) {
    bind_to_joint(0);
    json["nodes"] = R"([{"mesh": 0, "skin": 0, "translation": [50, 0, 0]}, {"mesh": 0, "skin": 1},
        {"translation": [0, 0, 3]}, {"translation": [0, 0, 4], "children": [4]}, {"translation": [0, 0, 5]}])"_json;
    json["scenes"][0]["nodes"] = {0, 1};
    json["skins"] = R"([{"joints": [2]}, {"joints": [4]}])"_json;
    json["skins"][1]["inverseBindMatrices"] =
        floats("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 2, 0, 1});
    const std::vector<ModelPart> parts = read().parts();
    EXPECT_EQ(parts.at(0).mesh, parts.at(1).mesh);
    EXPECT_TRUE(is_near(bounds_of({parts.data(), 1}).low, {0, 0, 3}));
    EXPECT_TRUE(is_near(bounds_of({&parts[1], 1}).low, {0, 2, 9}));
    EXPECT_TRUE(is_near(parts[1].skin->bounds.high, {1, 3, 9}));
    bind_to_joint(1);
    EXPECT_THAT(error(), HasSubstr("joint 1, which is not there"));
}

TEST_F(Posing, ASkinsNormalsFollowItsJointsAndNotItsOwnNode) {
    bind_to_joint(0);
    json["nodes"] =
        R"([{"mesh": 0, "skin": 0, "scale": [1, 5, 2]}, {"rotation": [0.5, 0, 0, 0.8660254]}])"_json;
    json["skins"] = R"([{"joints": [1]}])"_json;
    EXPECT_TRUE(is_near(flatten(read().parts())->vertices.at(0).normal, {0, -0.8660254f, 0.5f}));
}

TEST_F(Posing, AnyNumberOfJointsPullByTheirShareOfTheWeight) {
    json["nodes"][0]["skin"] = 0;
    for (int sets = 1; sets <= 3; ++sets) {
        std::vector<std::uint8_t> joints(16);
        for (int slot = 0; slot < 16; ++slot) {
            joints[slot] = 4 * (sets - 1) + slot % 4;
        }
        for (int slot = 0; slot < 4; ++slot) {
            json["skins"][0]["joints"].push_back(
                add("nodes", {{"translation", {0, 0, joints[slot]}}}));
        }
        const int weights = accessor("VEC4", 5121, 4, view(std::string(16, '\x20')));
        json["accessors"][weights]["normalized"] = true;
        attributes()["JOINTS_" + std::to_string(sets - 1)] =
            accessor("VEC4", 5121, 4, view(bytes_of(joints)));
        attributes()["WEIGHTS_" + std::to_string(sets - 1)] = weights;
        EXPECT_NEAR(bounds_of(read().parts()).low.z, (4 * sets - 1) / 2.0f, 1e-4f);
        EXPECT_EQ(part().skin != nullptr, sets < 3);
    }
}

TEST_F(Posing, MorphTargetsTakeTheMeshsTheNodesOrTheClipsWeights) {
    primitive()["targets"] = {
        {{"POSITION", floats("VEC3", {0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0})}},
        {{"POSITION", floats("VEC3", {-4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0})}}};
    json["meshes"][0]["weights"] = {0.5, 0};
    EXPECT_EQ(part().mesh->vertices.at(0).position, vec3(0, 0, 4));
    json["nodes"][0]["weights"] = {0, 0.25};
    EXPECT_EQ(part().mesh->vertices.at(0).position, vec3(-1, 0, 0));
    EXPECT_EQ(part().mesh->hull.vertices.at(0).position, vec3(-1, 0, 0));
    animate(0, "weights", "LINEAR", floats("SCALAR", {0, 1, 1, 1}));
    EXPECT_EQ(corner_at(0.5f), vec3(-4, 0, 2));
}

TEST_F(Posing, TwoPosesBlend) {
    animate(0, "translation", "LINEAR", floats("VEC3", {0, 0, 0, 0, 0, 8}));
    animate(0, "rotation", "LINEAR",
            floats("VEC4", {0, 0, 0, 1, 0, 0, std::sqrt(0.5f), std::sqrt(0.5f)}));
    const Model model = read();
    for_all([&] {
        const float share = any_float(0, 1);
        const mat4 placed =
            model.parts(mix(model.pose("translation", 2), model.pose("rotation", 2), share))
                .at(0)
                .transform;
        const float angle = glm::radians(90 * share);
        require(bool{is_near(placed[3], {0, 0, 8 * (1 - share)})}, "the place");
        require(bool{is_near(placed[0], {std::cos(angle), std::sin(angle), 0})}, "the turn");
    });
}

TEST_F(Posing, ABoneIsFoundByNameAndItsSocketHasNoScale) {
    json["nodes"] = R"([{"mesh": 0, "scale": [0.01, 0.01, 0.01], "children": [1, 2]},
        {"name": "hand", "translation": [900, 0, 0]}, {"name": "Hand", "translation": [100, 0, 0]}])"_json;
    animate(0, "translation", "LINEAR", floats("VEC3", {0, 0, 0, 0, 0, 8}));
    const Model model = read();
    const ModelPose pose = model.pose(0, 1);
    EXPECT_TRUE(is_near(transform_point(model.transform_of(pose, "Hand"), {0, 100, 0}), {1, 1, 4}));
    EXPECT_TRUE(is_near(transform_point(model.socket(pose, "Hand"), {0, 2, 0}), {1, 2, 4}));
    EXPECT_EQ(model.find_node("HAND"), 1U);
    EXPECT_THAT(error_of([&] { model.socket(pose, "foot"); }),
                HasSubstr("no node 'foot'; it has hand, Hand"));
}

TEST_F(Posing, HidingANodeHidesItsNamesakesAndAllWithinThem) {
    json["nodes"] =
        R"([{"mesh": 0, "children": [1, 2, 4]}, {"name": "hat", "mesh": 0}, {"name": "hat", "children": [3]}, {"mesh": 0},
        {"mesh": 0, "extensions": {"KHR_node_visibility": {"visible": false}}}])"_json;
    const Model model = read();
    ModelPose pose = model.rest();
    EXPECT_EQ(model.triangles(pose), 6);
    model.hide(pose, "hat");
    EXPECT_EQ(model.triangles(pose), 2);
    EXPECT_EQ(model.parts(pose).size(), 1U);
}

} // namespace
} // namespace benday::model_tests
