#include "benday/core/random.hpp"
#include "benday/render/internal/range_allocator.hpp"
#include "benday/render/internal/triangle_list.hpp"
#include "benday/scene/lawn.hpp"
#include "kit/picture_fixture.hpp"

#include <numeric>
#include <set>

namespace benday::picture_tests {
namespace {

Placement any_placement(Random& random) {
    Placement placement;
    for (int axis = 0; axis < 3; ++axis) {
        placement.at[axis] = random.uniform(-2, 2);
        placement.scale[axis] = random.uniform(0.2f, 0.6f);
    }
    placement.scale.x *= random.percent(30) ? -1.0f : 1.0f;
    placement.yaw = random.uniform(0, 360);
    placement.pitch = random.uniform(0, 360);
    return placement;
}

int pixels_unlike(const Image& one, const Image& other) {
    int unlike = 0;
    for (std::size_t index = 0; index < one.pixels.size(); ++index) {
        unlike += one.pixels[index] == other.pixels[index] ? 0 : 1;
    }
    return unlike;
}

TEST_F(Picture, HundredsOfThingsTakeAFewDrawsWhetherTheirMeshesDifferOrNot) {
    Random random("batching", "things");
    const MeshRef shared = cube(green);
    for (int index = 0; index < 1400; ++index) {
        scene.things.push_back({.mesh = index % 4 == 0 ? cube(red) : shared,
                                .transform = any_placement(random).matrix(),
                                .flash = with_opacity(white, random.uniform(0, 1))});
    }
    Renderer renderer(Quality::medium);
    const DrawCounts counts = renderer.draw(scene);
    EXPECT_GT(counts.triangles, 30'000);
    EXPECT_LT(counts.draws, 20);
}

TEST_F(Picture, PooledAndInstancedThingsLookTheSame) {
    Random random("batching", "alike");
    MeshBuilder builder;
    builder.ball({.at = {1, 0, 0}, .colour = green});
    builder.box({.colour = red});
    const MeshRef pooled = builder.build();
    // The pool takes no mesh with UVs for a texture.
    Mesh with_uvs = *pooled;
    with_uvs.texture_uvs.resize(with_uvs.vertices.size());
    const auto instanced = std::make_shared<const Mesh>(with_uvs);
    scene.look.ink_width = 3;
    for (int index = 0; index < 12; ++index) {
        scene.things.push_back({.mesh = pooled,
                                .transform = any_placement(random).matrix(),
                                .smear = {.drag = {index % 3 == 0 ? 0.4f : 0, 0, 0}}});
    }
    const Image first = draw();
    for (Thing& thing : scene.things) {
        thing.mesh = instanced;
    }
    EXPECT_LT(count(first, white), 360 * 360 * 9 / 10);
    EXPECT_LT(pixels_unlike(draw(), first), 40);
}

TEST_F(Picture, AFrameDoesNotDependOnTheFramesBeforeIt) {
    Random random("batching", "history");
    stand_in_shade(0);
    scene.things.pop_back();
    MeshBuilder builder;
    Renderer renderer(Quality::medium);
    for (int frame = 0; frame < 60; ++frame) {
        // Things come, stand still for a while, move and go, under a camera that drifts.
        if (random.percent(50)) {
            builder.ball({.colour = green, .sides = 30});
            Placement placement = any_placement(random);
            placement.at.y += 2;
            scene.things.push_back({.mesh = builder.build(), .transform = placement.matrix()});
        } else if (scene.things.size() > 2 && random.percent(30)) {
            scene.things.erase(scene.things.begin() + 1);
        } else if (scene.things.size() > 1 && random.percent(40)) {
            scene.things[1].transform[3].x += 0.5f;
        }
        Camera& camera = scene.viewports.front().camera;
        camera.eye.x = camera.target.x = 0.08f * static_cast<float>(frame);
        renderer.draw(scene);
        if (frame % 4 == 3) {
            EXPECT_EQ(pixels_unlike(renderer.picture(), draw()), 0) << "frame " << frame;
        }
    }
}

TEST_F(Picture, InSoftwareStillShadowsAreNotDrawnAgain) {
    stand_in_shade(0);
    MeshBuilder builder;
    builder.ball({.colour = green, .sides = 60});
    scene.things.back().mesh = builder.build();
    Renderer renderer(Quality::medium);
    const int at_first = renderer.draw(scene).triangles;
    int later = 0;
    for (int frame = 0; frame < 4; ++frame) {
        later = renderer.draw(scene).triangles;
    }
    EXPECT_GT(at_first, 1000);
    EXPECT_EQ(later < 100, suitable_quality() == Quality::medium);
}

TEST_F(Picture, WhatIsTinyHasNoInkAndWhatIsCoarseLosesItsSmallFaces) {
    scene.look.ink_width = 4;
    scene.things = {{.mesh = cube(red), .transform = Placement{.scale = vec3{0.012f}}.matrix()}};
    EXPECT_EQ(count(draw(), scene.look.ink), 0);

    MeshBuilder builder;
    builder.panel({}, vec2{2}, red);
    for (int speck = 0; speck < 40; ++speck) {
        builder.panel({0.04f * static_cast<float>(speck) - 0.8f, 0, 0.1f}, vec2{0.022f}, green);
    }
    scene.things = {{.mesh = builder.build(), .surface = Surface::glowing}};
    const int specks = count(draw(), green);
    const int wall = count(draw(), red);
    scene.things.front().is_coarse_afar = true;
    EXPECT_GT(specks, 40);
    EXPECT_EQ(count(draw(), red), wall + specks);
}

TEST_F(Picture, ALawnIsOneDrawOfInstancedBlades) {
    Random random("batching", "lawn");
    scene.viewports.front().camera.eye = {0, 8, 8};
    scene.lawns = {sow({}, [](vec2 /*place*/) { return 0.0f; }, random)};
    Renderer renderer(Quality::high);
    const DrawCounts counts = renderer.draw(scene);
    EXPECT_EQ(counts.draws, 1);
    EXPECT_EQ(counts.triangles, 3 * std::ssize(scene.lawns.front()->vertices));
    EXPECT_LT(count(renderer.picture(), white), 360 * 360 * 3 / 4);
}

TEST(TriangleList, KeepsEveryTriangleThatFacesTheEyeAndNoOther) {
    for_all([] {
        const auto any_point = [] {
            vec3 point{};
            for (int axis = 0; axis < 3; ++axis) {
                point[axis] = static_cast<float>(any_int(-9, 9)) / 10;
            }
            return point;
        };
        std::vector<vec3> positions(3 * static_cast<std::size_t>(any_int(1, 120)));
        std::ranges::generate(positions, any_point);
        Indices corners(positions.size());
        std::iota(corners.begin(), corners.end(), 0);
        const vec3 eye = 5.0f * any_point();
        const bool is_last_first = any_int(0, 1) == 1;

        Indices kept;
        TriangleList(positions, corners)
            .append(kept, {.first_vertex = 7, .is_last_first = is_last_first},
                    TriangleCulling{.eye = {eye, 1}, .cull = Cull::back});
        std::vector<std::uint32_t> firsts;
        for (std::size_t corner = 0; corner < kept.size(); corner += 3) {
            firsts.push_back(kept[corner] - 7);
        }
        require(is_last_first ? std::ranges::is_sorted(firsts, std::greater())
                              : std::ranges::is_sorted(firsts),
                "the order is kept");
        for (std::uint32_t first = 0; first < positions.size(); first += 3) {
            const vec3 a = positions[first];
            const float side =
                glm::dot(glm::cross(positions[first + 1] - a, positions[first + 2] - a), eye - a);
            require(std::abs(side) < 1e-4f ||
                        (side > 0) == (std::ranges::count(firsts, first) == 1),
                    "a triangle is kept if it faces the eye");
        }
    });
}

TEST(RangeAllocator, NeverHandsOutANumberTwiceAndGetsAllBack) {
    for_all([] {
        RangeAllocator ranges;
        std::vector<std::pair<std::size_t, std::size_t>> held;
        std::set<std::size_t> taken;
        const auto release = [&](std::size_t which) {
            const auto [first, count] = held[which];
            ranges.release(first, count);
            taken.erase(taken.lower_bound(first), taken.lower_bound(first + count));
            held.erase(held.begin() + static_cast<std::ptrdiff_t>(which));
        };
        for (int step = any_int(1, 60); step > 0; --step) {
            if (!held.empty() && any_int(0, 2) == 0) {
                release(any_int(0, static_cast<int>(held.size()) - 1));
                continue;
            }
            const std::size_t count = any_int(0, 9);
            held.emplace_back(ranges.take(count), count);
            for (std::size_t offset = 0; offset < count; ++offset) {
                require(taken.insert(held.back().first + offset).second, "it was free");
            }
            require(ranges.end() == (taken.empty() ? 0 : *taken.rbegin() + 1), "the end is tight");
        }
        while (!held.empty()) {
            release(0);
        }
        require(ranges.end() == 0, "all came back");
    });
}

} // namespace
} // namespace benday::picture_tests
