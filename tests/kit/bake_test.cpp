#include "benday/bake/internal/posix_workers.hpp"
#include "benday/bake/oven.hpp"
#include "benday/core/files.hpp"
#include "benday/geometry/internal/texels.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "support/support.hpp"
#include "support/without_threads.hpp"

#include <algorithm>
#include <thread>

namespace benday {
namespace {

namespace fs = std::filesystem;

MeshRef block_mesh(vec3 at, vec3 size, Colour colour = rgb(0x000000)) {
    MeshBuilder mesh;
    mesh.box({.at = at, .size = size, .colour = colour});
    return mesh.build();
}

/// A floor from x = 0 to 4, under a white sky.
BakeOrder floor_among(std::vector<MeshRef> bystanders, MapKind kind = MapKind::light) {
    MeshBuilder floor;
    floor.patch(rectangle_points({0, -2}, {4, 2}), 0, rgb(0xffffff));
    return {.pieces = {{unwrap(*floor.build(), {.texels_per_metre = 10, .padding = 2}), kind}},
            .bystanders = std::move(bystanders),
            .sky = vec3{1},
            .occlusion_reach = 10'000};
}

glm::vec4 baked_at(const BakeOrder& order, vec3 point) {
    const std::vector<Texel> texels = texels_of(order.pieces.front().atlas);
    const auto distance = [&](const Texel& texel) {
        return glm::distance(texel.position, point);
    };
    const ivec2 at = std::ranges::min(texels, {}, distance).at;
    const Colour pixel = bake(order).front().at(at.x, at.y);
    return glm::vec4{pixel.red, pixel.green, pixel.blue, pixel.alpha} / 255.0f;
}

class BothMaps : public testing::TestWithParam<MapKind> {};

TEST_P(BothMaps, AnOpenPlaneIsOneEvenInItsPadding) {
    const Image map = bake(floor_among({}, GetParam())).front();
    EXPECT_THAT(map.pixels, testing::Each(rgb(0xffffff)));
}

TEST_P(BothMaps, TheFootOfALongHighWallIsAHalf) {
    const BakeOrder order = floor_among({block_mesh({-1, -1, 0}, {2, 2000, 4000})}, GetParam());
    EXPECT_NEAR(baked_at(order, {0, 0, 0}).r, 0.5f, 0.02f);
}

/// A long wall whose top is seen at an angle hides (1 - its cosine) / 2.
TEST_P(BothMaps, ALowWallHidesLessOfTheSkyFromFartherOff) {
    const BakeOrder order = floor_among({block_mesh({-1, -1, 0}, {2, 3, 4000})}, GetParam());
    for (const float distance : {1.05f, 2.05f, 3.05f}) {
        const float cosine = distance / std::hypot(distance, 2.0f);
        EXPECT_NEAR(baked_at(order, {distance, 0, 0}).g, (1 + cosine) / 2, 0.02f) << distance;
    }
}

TEST_P(BothMaps, TheDarkUnderABoxDoesNotLeakOutAsASeam) {
    const BakeOrder order =
        floor_among({block_mesh({2.02f, -1, 0}, {1.5f, 1.3f, 1.5f})}, GetParam());
    const Image map = bake(order).front();
    for (const Texel& texel : texels_of(order.pieces.front().atlas)) {
        // Filtering reaches one texel under the box.
        if (std::max(std::abs(texel.position.x - 2.02f), std::abs(texel.position.z)) > 0.6f) {
            EXPECT_GT(map.at(texel.at.x, texel.at.y).red, 110);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Bake, BothMaps, testing::Values(MapKind::occlusion, MapKind::light),
                         [](const auto& kind) { return kind.index == 0 ? "occlusion" : "light"; });

TEST(Bake, OcclusionLooksNoFartherThanItsReach) {
    BakeOrder order = floor_among({block_mesh({-1, -1, 0}, {2, 50, 50})}, MapKind::occlusion);
    order.occlusion_reach = 1.5f;
    EXPECT_LT(baked_at(order, {0.2f, 0, 0}).r, 0.7f);
    EXPECT_EQ(baked_at(order, {2, 0, 0}).r, 1);
}

TEST(Bake, AShadowIsAsLongAsTheSunIsLow) {
    BakeOrder order = floor_among({block_mesh({-1, -1, 0}, {2, 2, 50})});
    order.toward_sun = {-2, 1, 0};
    EXPECT_EQ(baked_at(order, {1.7f, 0, 0}).a, 0);
    EXPECT_EQ(baked_at(order, {2.3f, 0, 0}).a, 1);
}

TEST(Bake, ALampMakesAPoolOfItsColourAndCastsAShadow) {
    BakeOrder order = floor_among({block_mesh({2, 0, 0}, {0.2f, 2, 10})});
    order.sky = {};
    order.lamps = {{.at = {1, 1, 0}, .light = {1, 0.5f, 0}, .reach = 4}};
    const glm::vec4 under = baked_at(order, {1, 0, 0});
    EXPECT_NEAR(under.r, 0.75f, 0.03f);
    EXPECT_NEAR(under.g, 0.375f, 0.03f);
    EXPECT_EQ(under.b, 0);
    EXPECT_EQ(baked_at(order, {2.6f, 0, 0}).r, 0);
}

TEST(Bake, ASunlitRedWallReddensTheFloor) {
    BakeOrder order = floor_among({block_mesh({-1, -1, 0}, {2, 50, 50}, rgb(0xff0000))});
    const glm::vec4 in_shade = baked_at(order, {0.5f, 0, 0});
    order.toward_sun = {1, 1, 0};
    const glm::vec4 in_sun = baked_at(order, {0.5f, 0, 0});
    EXPECT_GT(in_shade.r, in_shade.g + 0.1f);
    EXPECT_GT(in_sun.r, in_shade.r + 0.1f);
    EXPECT_EQ(in_sun.g, in_shade.g);
}

TEST(Bake, GivesNothingOnceCalledOff) {
    BakeWatch watch;
    watch.is_called_off = true;
    EXPECT_TRUE(bake(floor_among({}), watch).empty());
}

class Cached : public testing::Test {
public:
    std::vector<Colour> baked() const {
        Oven oven(order, cache);
        oven.finish();
        EXPECT_EQ(oven.progress(), 1);
        return oven.maps().front()->pixels;
    }

    bool is_kept() const {
        return !Oven(order, cache).maps().empty();
    }

    Scratch scratch;
    fs::path cache = scratch.folder() / "new" / "cache";
    BakeOrder order = floor_among({block_mesh({2, 0, 0}, vec3{1})});
};

TEST_F(Cached, MapsAreKeptSmallAndFoundByTheirContent) {
    EXPECT_FALSE(is_kept());
    const std::vector<Colour> first = baked();
    EXPECT_TRUE(is_kept());
    EXPECT_EQ(baked(), first);
    EXPECT_LT(fs::directory_iterator(cache)->file_size(), first.size() * sizeof(Colour) / 2);

    order.bystanders = {block_mesh({2, 0, 0.01f}, vec3{1})};
    EXPECT_FALSE(is_kept());
    order.bystanders = {block_mesh({2, 0, 0}, vec3{1})};
    EXPECT_TRUE(is_kept());
    order.rays = 32;
    EXPECT_FALSE(is_kept());
}

TEST_F(Cached, WithoutThreadsTheSameMapsAreBakedInSlicesOnTheCallersThread) {
    cache = fs::path(); // No cache, so that both are really baked.
    const std::vector<Colour> with_threads = baked();

    const WithoutThreads without_threads;
    std::vector<std::thread::id> workers;
    work_on_all_cores([&] { workers.push_back(std::this_thread::get_id()); });
    EXPECT_EQ(workers, std::vector{std::this_thread::get_id()});

    Oven oven(order, cache);
    oven.start();
    while (oven.maps().empty()) {
        task_queue().run_slice(std::chrono::milliseconds(1));
    }
    EXPECT_EQ(oven.maps().front()->pixels, with_threads);
}

TEST_F(Cached, ADamagedFileIsBakedAgainAndMended) {
    const std::vector<Colour> first = baked();
    const fs::path file = fs::directory_iterator(cache)->path();
    const std::string whole = read_bytes(file, megabyte);
    std::string flipped = whole;
    flipped[whole.size() / 2] ^= 1;
    for (const std::string& damaged : {std::string(), whole.substr(0, whole.size() - 1), flipped,
                                       std::string(whole.size(), '\0'), whole + whole}) {
        write_file(file, damaged);
        EXPECT_FALSE(is_kept());
        EXPECT_EQ(baked(), first);
        EXPECT_EQ(read_bytes(file, megabyte), whole);
    }
}

TEST_F(Cached, AFolderThatCannotBeMadeOnlyMeansBakingAgain) {
    scratch.write("new", "a file");
    EXPECT_FALSE(baked().empty());
    EXPECT_FALSE(is_kept());
}

} // namespace
} // namespace benday
