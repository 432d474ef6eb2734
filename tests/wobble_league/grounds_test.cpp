#include "benday/play/match.hpp"
#include "benday/play/recording.hpp"
#include "wobble_league/stroll.hpp"

namespace oddjobs::wobble_league {
namespace {

class AtTheGrounds : public testing::TestWithParam<int> {
public:
    Scratch profile;
    std::unique_ptr<benday::Job> job =
        open({project_folder() / "data", profile.folder(), shared_cache()});
};

/// This is the proof of the grounds.
TEST_P(AtTheGrounds, BotsEarnAllThatTheirWinsOpenAndTheTourReplays) {
    constexpr std::array<std::size_t, 4> finds{3, 5, 7, hidden_names.size()};
    for (const int seats : {2, 4}) {
        benday::Match match(job->make(visit(GetParam(), seats)));
        benday::Recorder recorder(*job, match.game());
        while (!match.is_over() && match.game().tick() < 24'000) {
            const int tick = match.game().tick();
            recorder.add(tick, match.step());
        }
        const benday::Options next = match.game().next_level().value_or(benday::Options{});
        EXPECT_EQ(next.place, "junkyard") << match.game().stats().json();
        EXPECT_EQ(Membership::of(next).found.count(), finds.at(GetParam()));

        const std::unique_ptr<benday::Game> again = job->make(recorder.recording().options);
        benday::Playback playback(recorder.recording());
        while (again->tick() < match.game().tick() &&
               again->outcome() == benday::Outcome::running) {
            again->step(playback.inputs_at(again->tick()));
        }
        EXPECT_EQ(again->hash(), match.game().hash());
    }
}

TEST_P(AtTheGrounds, RandomInputsNeverLeaveTheOpenAreasOrTheTerrain) {
    constexpr std::array<vec2, 4> starts{{{27, 0}, {-34, -3}, {38, 0}, {12, -22}}};
    Stroll stroll(GetParam());
    stroll.put_both(starts.at(GetParam()));
    benday::Random random("stroll", "test", GetParam());
    for (int burst = 0; burst < 400; ++burst) {
        const benday::Controls first = any_controls(random);
        stroll.play(30, first, any_controls(random));
        for (const Animal& animal : stroll.roam.animals) {
            const vec3 centre = stroll.roam.centre_of(animal);
            ASSERT_TRUE(stroll.roam.is_open(area_at(on_ground(centre))));
            ASSERT_GT(centre.y, ground_height(on_ground(centre)));
            ASSERT_TRUE(stroll.roam.room != outdoors || depth_in_park(on_ground(centre)) > 0);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(WithWins, AtTheGrounds, testing::Range(0, 4));

TEST(Grounds, EachBarrierHoldsUntilItsWin) {
    for (const Barrier& barrier : barriers) {
        for (const int short_by : {0, 1}) {
            Stroll stroll(static_cast<int>(barrier.area) - short_by);
            stroll.put_both(barrier.beyond(-5));
            for (int leap = 0; leap < 4; ++leap) {
                benday::Controls controls = running_toward(barrier.onward);
                stroll.play(25, controls);
                controls.buttons.add(jump_button);
                stroll.play(2, controls);
            }
            EXPECT_EQ(area_at(stroll.at()), short_by == 0 ? barrier.area : Area::meadow);
        }
    }
}

TEST(Grounds, AnAnimalStandsStillOnAHillside) {
    constexpr vec2 hillside{3, 10};
    ASSERT_GT(ground_height(hillside + vec2{0, 1}) - ground_height(hillside), 0.2f);
    Stroll stroll(0);
    stroll.put_both(hillside);
    stroll.play(30);
    const vec2 stood = stroll.at();
    stroll.play(300);
    EXPECT_LT(glm::distance(stroll.at(), stood), 0.05f);
}

TEST(Grounds, TheBridgeKeepsFeetDry) {
    Stroll stroll(0);
    stroll.put(0, bridge::middle - vec2{8, 0});
    stroll.play(150, holding(100, 0));
    EXPECT_GT(stroll.at().x, bridge::middle.x + bridge::half_size.x - 3);
    EXPECT_EQ(stroll.roam.times(Happening::plunged), 0);
}

TEST(Grounds, EachRoomIsBiggerInsideThanOut) {
    for (int number = 0; number < std::ssize(rooms); ++number) {
        const Room& room = rooms.at(number);
        Stroll stroll;
        stroll.enter(number);
        EXPECT_EQ(stroll.roam.room, number);
        stroll.play(200, holding(-100, 0));
        EXPECT_NEAR(stroll.at().x, room.door.x - Room::size.x / 2 + body_radius, 0.1f);

        stroll.put(0, room.inner_mat());
        stroll.play(mat_ticks + 2);
        EXPECT_EQ(stroll.roam.room, outdoors);
        EXPECT_GT(stroll.at(1).y, room.door.y);
    }
}

TEST(Grounds, WalkingOverAGateDoesNotTakeIt) {
    Stroll stroll(0);
    stroll.put(0, gates.front().mat() - vec2{3, 0});
    stroll.put(1, gates.front().mat() + vec2{0, 5});
    stroll.play(110, holding(100, 0));
    EXPECT_FALSE(stroll.roam.is_over);
}

TEST(Grounds, ANewcomerWhoRunsStraightAheadIsInAMatchWithinThreeSeconds) {
    Stroll stroll(0);
    stroll.play(180, holding(0, 100));
    EXPECT_EQ(stroll.roam.gate, Arena::junkyard);
}

TEST(Grounds, EachGateLeadsToItsArenaAndTheSportOnItsWheel) {
    for (std::size_t arena = 0; arena < gates.size(); ++arena) {
        Stroll stroll;
        stroll.put_both(gates.at(arena).mat() + vec2{0, 3});
        for (std::size_t swing = 0; swing <= arena; ++swing) {
            stroll.play(2, holding(0, 0, {swing_button}));
            stroll.play(70);
        }
        stroll.play(120, holding(0, 100));
        EXPECT_EQ(stroll.roam.gate, static_cast<Arena>(arena));
        EXPECT_EQ(stroll.roam.sport, static_cast<Sport>(arena + 1));
    }
}

TEST(Grounds, NobodyRunsOutOfThePictureAndAStragglerCanCatchUp) {
    Stroll stroll(0);
    stroll.put_both({0, 0});
    stroll.play(200, holding(-100, 0), holding(100, 0));
    EXPECT_NEAR(glm::distance(stroll.at(0), stroll.at(1)), 22, 0.5f);
    stroll.play(1, {}, holding(0, 0, {rejoin_button}));
    EXPECT_LT(glm::distance(stroll.at(0), stroll.at(1)), 4.5f);
}

} // namespace
} // namespace oddjobs::wobble_league
