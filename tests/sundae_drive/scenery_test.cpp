#include "oddjobs/jobs/sundae_drive/scenery/scenery.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::EndlessRoads;
using benday::Scene;
using benday::Thing;

/// Looking east from the middle of `origin`.
Scene picture(Scenery& scenery, Chunk origin, std::span<const Scenery::Fall> falls = {}) {
    Scene scene;
    const benday::Camera camera{
        .eye = {0, 16, 0}, .target = {18, 10, 0}, .field_of_view = 52, .farthest = sight_metres};
    scenery.draw(scene, {.camera = camera, .area = scene.whole()}, origin, falls, {});
    return scene;
}

bool is_alike(const Thing& one, const Thing& other) {
    const auto is_same_vertex = [](const benday::Vertex& first, const benday::Vertex& second) {
        return first.position == second.position && first.colour == second.colour;
    };
    return one.transform == other.transform &&
           std::ranges::equal(one.mesh->vertices, other.mesh->vertices, is_same_vertex);
}

TEST(CityScenery, DropsWhatIsLeftBehind) {
    Scenery scenery(EndlessRoads("one"), {}, {});
    const std::weak_ptr<const benday::Mesh> first = picture(scenery, {}).things.front().mesh;
    EXPECT_FALSE(first.expired());
    for (int east = 1; east <= 12; ++east) {
        scenery.advance({east, 0}, {});
        picture(scenery, {east, 0});
        EXPECT_LE(scenery.block_count(), 25);
    }
    EXPECT_TRUE(first.expired());
}

TEST(CityScenery, IsTheSameFarOutWhateverWasBuiltWhen) {
    const EndlessRoads roads("two");
    const Chunk far_out{1'000'000'000, -1'000'000'000};
    Scenery scenery(roads, far_out, {});
    const Scene before = picture(scenery, far_out);
    scenery.advance({}, {});
    picture(scenery, {});
    scenery.advance(far_out, {});
    const Scene after = picture(scenery, far_out);

    EXPECT_GT(before.things.size(), 50U);
    EXPECT_TRUE(std::ranges::equal(before.things, after.things, is_alike));
    for (const Thing& thing : after.things) {
        EXPECT_LT(glm::length(benday::vec3{thing.transform[3]}), 2 * sight_metres);
    }
}

TEST(CityScenery, LaysAFallenPropTheWayThatItFell) {
    const EndlessRoads roads("one");
    const std::vector<Prop> props = make_block(roads, plan_chunk(roads, {})).props;
    const auto ahead = std::ranges::find_if(props, [](const Prop& prop) {
        return prop.topples() && prop.ground.centre.x > 2 * std::abs(prop.ground.centre.y);
    });
    ASSERT_NE(ahead, props.end());
    const Scenery::Fall fall{
        .index = static_cast<int>(ahead - props.begin()), .toward = {0, 1}, .share = 1};

    Scenery scenery(roads, {}, {});
    const Scene scene = picture(scenery, {}, std::array{fall});
    const auto lying = std::ranges::find_if(
        scene.things, [](const Thing& thing) { return thing.transform[1].z > 0.99f; });
    ASSERT_NE(lying, scene.things.end());
    EXPECT_EQ(benday::on_ground(lying->transform[3]), ahead->ground.centre);
}

TEST(CityScenery, DucksALampThatWouldHideTheSubject) {
    const EndlessRoads roads("one");
    const std::vector<Prop> props = make_block(roads, plan_chunk(roads, {})).props;
    const vec2 lamp = std::ranges::find(props, PropKind::lamp, &Prop::kind)->ground.centre;
    const benday::Camera camera{.eye = benday::raised(lamp - vec2{6, 0}, 20),
                                .target = benday::raised(lamp, 8),
                                .field_of_view = 90};
    Scenery scenery(roads, {}, lamp);
    const auto height_looking_at = [&](vec2 subject) {
        Scene scene;
        scenery.draw(scene, {.camera = camera, .area = scene.whole()}, {}, {}, subject);
        const auto found = std::ranges::find_if(scene.things, [&](const Thing& thing) {
            return benday::within(benday::on_ground(thing.transform[3]), lamp, 0.01f);
        });
        return found == scene.things.end() ? -1 : found->transform[1].y;
    };
    EXPECT_FLOAT_EQ(height_looking_at(lamp + vec2{-6, 12}), 1);
    EXPECT_NEAR(height_looking_at(lamp + vec2{6, 0}), 0.1f, 0.1f);
}

} // namespace
} // namespace oddjobs::sundae_drive
