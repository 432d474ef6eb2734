#include "benday/render/internal/governor.hpp"
#include "kit/picture_fixture.hpp"

#include <cmath>

namespace benday::picture_tests {
namespace {

/// A machine whose clock moves only by the frames that it draws.
struct FakeMachine {
    explicit FakeMachine(bool is_software, ivec2 size = {1920, 1080})
        : governor(automatic_ladder(size, is_software), Governor::Settings::of(is_software)) {}

    /// Its frames do not cost quite what the governor guesses.
    double frame_seconds() const {
        const Detail& detail = governor.detail();
        const double pixels = detail.world_scale * detail.world_scale;
        const double work = fixed_seconds + full_seconds * pixels * (detail.samples > 0 ? 1.9 : 1) *
                                                (detail.shadow_texels > 0 ? 1 : 0.6);
        return beat > 0 ? std::ceil(work / beat) * beat : work;
    }

    /// Returns how often the detail changed.
    int run(double seconds) {
        int changes = 0;
        while (seconds > 0) {
            const Detail before = governor.detail();
            seconds -= frame_seconds();
            governor.note_frame(frame_seconds());
            changes += governor.detail() == before ? 0 : 1;
        }
        return changes;
    }

    bool is_at_finest() const {
        return governor.detail() == governor.ladder().front();
    }

    Governor governor;
    double full_seconds = 0.005;
    double fixed_seconds = 0.001;
    double beat = 0; ///< The display's, if frames wait for it.
};

TEST(Governor, AFastCardStaysAtItsFinestThroughHitches) {
    FakeMachine machine(false);
    machine.beat = 1.0 / 60;
    for (int hitch = 0; hitch < 20; ++hitch) {
        machine.governor.note_frame(hitch % 2 == 0 ? 0.1 : 3);
        EXPECT_EQ(machine.run(3), 0);
    }
    EXPECT_EQ(machine.governor.detail().samples, 4);
}

TEST(Governor, AnyMachineSettlesWithinItsGoalAndDoesNotFlicker) {
    for_all([] {
        const bool is_software = any_int(0, 1) == 1;
        FakeMachine machine(is_software);
        machine.full_seconds = any_int(2, is_software ? 300 : 150) / 1000.0;
        machine.beat = any_int(0, 1) == 1 && !is_software ? 1.0 / 60 : 0;
        machine.run(15);
        const int changes = machine.run(600);
        require(changes <= 10, "it changes seldom");

        int slow = 0;
        for (int second = 0; second < 100; ++second) {
            machine.run(1);
            slow += machine.frame_seconds() > (is_software ? 1.0 / 30 : 1.0 / 56) ? 1 : 0;
        }
        require(slow <= 2, "it holds its frame rate");
    });
}

TEST(Governor, GoesBackUpOnceTheSceneGetsLighter) {
    for (const bool is_software : {false, true}) {
        FakeMachine machine(is_software);
        machine.beat = is_software ? 0 : 1.0 / 60;
        machine.full_seconds = 0.08;
        machine.run(20);
        EXPECT_LT(machine.governor.detail().world_scale, 0.7f);
        machine.full_seconds = 0.004;
        machine.run(120);
        EXPECT_TRUE(machine.is_at_finest());
    }
}

TEST(Governor, KeepsThePictureFineWhereACoarserOneIsNoFaster) {
    FakeMachine television(false);
    television.beat = 1.0 / 30;
    television.run(30);
    EXPECT_TRUE(television.is_at_finest());
    EXPECT_EQ(television.run(600), 0);
}

TEST(Governor, NeverReturnsToAStepThatWasRefused) {
    FakeMachine machine(false);
    EXPECT_TRUE(machine.governor.fall_back());
    machine.run(600);
    EXPECT_EQ(machine.governor.detail().samples, 0);
    EXPECT_EQ(machine.governor.detail().world_scale, 1);
    while (machine.governor.fall_back()) {
    }
    EXPECT_EQ(machine.governor.ladder().size(), 1U);
}

TEST(Governor, EachStepOfALadderIsCheaperAnd4KTakesNoSamples) {
    for_all([] {
        const int lines = any_int(1, 4320);
        const Ladder ladder = automatic_ladder({lines * 16 / 9, lines}, any_int(0, 1) == 1);
        require(ladder.size() >= 2 && ladder.front().world_scale == 1, "it starts at full size");
        require(std::ranges::is_sorted(ladder, std::greater(), &Detail::cost), "costs fall");
        require(lines < 2160 || ladder.front().samples == 0, "4K has no samples");
    });
}

TEST_F(Picture, SlowFramesShrinkTheWorldUnderASharpHudButNotAPhotograph) {
    scene.size = {720, 720};
    scene.viewports.front().area = scene.whole();
    scene.things = {{.mesh = cube(red), .transform = Placement{.roll = 20}.matrix()}};
    const auto stripes = std::make_shared<const Image>(Image{{4, 1}, {red, green, red, green}});
    scene.sprites = {{.image = stripes, .corner = {11, 11}, .across = {4, 0}, .down = {0, 1}}};
    Renderer renderer(std::nullopt);
    renderer.draw(scene);
    const Image finest = renderer.picture();
    for (int frame = 0; frame < 8; ++frame) {
        renderer.pace(0.2);
        renderer.draw(scene);
    }
    EXPECT_LT(renderer.world_scale(), 0.7f);
    const Image coarse = renderer.picture();
    EXPECT_NE(coarse.pixels, finest.pixels);
    EXPECT_EQ(coarse.at(12, 11), green);
    EXPECT_EQ(coarse.at(13, 11), red);
    EXPECT_EQ(renderer.photograph(scene).pixels, finest.pixels);

    renderer.set_quality(Quality::medium);
    for (int frame = 0; frame < 8; ++frame) {
        renderer.draw(scene);
        renderer.pace(0.2);
    }
    EXPECT_EQ(renderer.world_scale(), 1);
}

} // namespace
} // namespace benday::picture_tests
