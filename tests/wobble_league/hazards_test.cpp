#include "benday/core/hash.hpp"
#include "oddjobs/jobs/wobble_league/hazards/crusher.hpp"
#include "oddjobs/jobs/wobble_league/hazards/grabbers.hpp"
#include "oddjobs/jobs/wobble_league/hazards/hazards.hpp"
#include "oddjobs/jobs/wobble_league/hazards/raft.hpp"
#include "oddjobs/jobs/wobble_league/hazards/train.hpp"
#include "wobble_league/kickabout.hpp"

#include <algorithm>
#include <set>

namespace oddjobs::wobble_league {
namespace {

/// A match with no ball in which the hazards run, and the second animal is out of their way.
Kickabout& enliven(Kickabout& game) {
    game.is_calm = false;
    game.state.tuning.fuse_ticks = 100'000;
    game.put(1, {11, 0, 0});
    return game;
}

class InTheAquarium : public testing::Test, public Kickabout {
public:
    InTheAquarium() : Kickabout(options_for("soccer")) {
        put(0, {-3, 0, 1});
        put(1, {9, 0, 0});
        put_ball({6, 0});
    }

    Grabber& set_on_first_seat(bool grabs) {
        Grabber& tentacle = state.grabbers.back();
        tentacle = {.root = {-3, -2, 9},
                    .rest = {-3, 2, 8},
                    .step = Grabber::Step::warning,
                    .grabs = grabs,
                    .prey = 0};
        return tentacle;
    }
};

TEST_F(InTheAquarium, OneWhoRunsOffTheRaftFallsInAndSoonDropsBack) {
    ASSERT_TRUE(play_until(Happening::fell, 180, holding(0, -100)));
    EXPECT_EQ(doing(0), Doing::away);
    ASSERT_TRUE(play_until(Happening::dropped_in, state.tuning.away_ticks + 1));
    play(60);
    EXPECT_NEAR(at(0).y, body_radius, 0.05f);
}

TEST_F(InTheAquarium, AKickComesAfterAMarkedWarningAndFollowsThrough) {
    const Grabber& tentacle = set_on_first_seat(false);
    play(grabber_warning_ticks - 1);
    ASSERT_EQ(state.dangers.size(), 1U);
    EXPECT_TRUE(state.dangers.front().zone.holds(on_ground(at(0))));
    EXPECT_EQ(state.times(Happening::knocked), 0);
    play(21);
    EXPECT_EQ(state.times(Happening::knocked), 1);
    EXPECT_LT(tentacle.tip.z, -1.5f);
}

TEST_F(InTheAquarium, AGrabLiftsAndThrows) {
    set_on_first_seat(true);
    play(grabber_warning_ticks + 50);
    EXPECT_GT(at(0).y, 3);
    play(120);
    EXPECT_LT(at(0).z, -1.5f);
    EXPECT_EQ(doing(0), Doing::running);
}

TEST_F(InTheAquarium, OneWhoRunsOrDucksInTimeIsMissed) {
    for (const benday::Controls& escape : {holding(100, 0), holding(0, 0, {jump_button})}) {
        put(0, {-3, 0, 1});
        set_on_first_seat(true);
        play(grabber_warning_ticks * 2 / 3);
        play(45, escape);
        EXPECT_TRUE(state.animals[0].is_in_control());
    }
}

TEST_F(InTheAquarium, ATiltSlidesTheBallAndWhoeverDoesNotDuck) {
    is_calm = false;
    ASSERT_TRUE(play_until(Happening::raft_creaked, 600));
    put_ball({0, 0});
    put(0, {-4, 0, 0});
    put(1, {4, 0, 0});
    while (raft_tilt(state) == 0) {
        play(1);
    }
    play(70, holding(0, 0, {jump_button}));
    EXPECT_LT(glm::distance(on_ground(at(0)), {-4, 0}), 0.1f);
    EXPECT_GT(glm::dot(on_ground(at(1)) - vec2{4, 0}, state.downhill), 2);
    EXPECT_GT(glm::dot(on_ground(ball()), state.downhill), 1);
}

TEST(Junkyard, TheMagnetDropsItsCatchUnderTheCrusherWithJustTimeToRun) {
    for (const bool runs : {false, true}) {
        Kickabout game(options_for("hot-potato", "junkyard"));
        enliven(game);
        ASSERT_TRUE(game.play_until(Happening::magnet_hummed, 720));
        game.state.grabbers.front().prey = 0;
        game.play(grab_ticks);
        EXPECT_TRUE(crusher_bed.holds(on_ground(game.at(0))));
        ASSERT_TRUE(game.play_until(Happening::crusher_slammed, 90, holding(runs ? -100 : 0, 0)));
        EXPECT_EQ(game.doing(0), runs ? Doing::running : Doing::flattened);
        game.play(110);
        EXPECT_EQ(game.doing(0), Doing::running);
    }
}

TEST(TinyTown, TheTrainIsAnnouncedAndThrowsAnAnimalOffItsLine) {
    Kickabout game(options_for("hot-potato", "tiny-town"));
    enliven(game).put(0, {0.2f, 0, 0});
    ASSERT_TRUE(game.play_until(Happening::train_whistled, 600));
    EXPECT_FALSE(game.play_until(Happening::knocked, 60));
    ASSERT_TRUE(game.play_until(Happening::knocked, 90));
    game.play(60);
    EXPECT_GT(game.at(0).x, 3);
}

TEST(FilmLot, TheTurntableCarriesAnimalsRoundAndTheTrapdoorsSwallowThem) {
    Kickabout game(options_for("hot-potato", "film-lot"));
    enliven(game).put(0, {-3, 0, 0});
    game.play(120);
    EXPECT_GT(std::abs(game.at(0).z), 1.5f);

    game.put(0, raised(game.state.plan().trapdoors.front().centre));
    ASSERT_TRUE(game.play_until(Happening::clapperboard, 600));
    EXPECT_FALSE(game.play_until(Happening::fell, 60));
    EXPECT_TRUE(game.play_until(Happening::fell, 90));
}

TEST(Plans, MirrorTheirHalvesAndAgreeWithTheirSolids) {
    benday::Random random("plans", "test");
    std::set<int> areas;
    for (const std::string_view arena : arena_names) {
        const Kickabout game(options_for("sumo", arena));
        const Plan& plan = game.state.plan();
        areas.insert(game.state.pitch->scoring_texels());
        for (int trial = 0; trial < 1000; ++trial) {
            const float x = random.uniform(-half_pitch.x, half_pitch.x);
            const vec2 place{x, random.uniform(-half_pitch.y, half_pitch.y)};
            const float height = plan.ground_at(place).value_or(-9);
            EXPECT_NEAR(plan.ground_at({-place.x, place.y}).value_or(-9), height, 0.001f) << arena;
            const auto is_level_with = [&](vec2 offset) {
                return std::abs(plan.ground_at(place + offset).value_or(-9) - height) < 0.15f;
            };
            const auto hit =
                game.state.world.cast(raised(place, 5), raised(place, -1), kind::scenery);
            const bool is_bumper = hit && std::ranges::count(game.state.bumpers, hit->body) > 0;
            if (plan.encloses(place, 0.1f) && !is_bumper &&
                std::ranges::all_of(round_corners(vec2{0.1f}), is_level_with)) {
                EXPECT_NEAR(hit ? hit->at.y : -9, height, 0.08f)
                    << arena << " " << place.x << " " << place.y;
            }
        }
    }
    EXPECT_EQ(areas.size(), arena_names.size());
}

TEST(Plans, HaveLevelGroundUnderEveryMark) {
    for (const std::string_view arena : arena_names) {
        for (const std::string_view sport : sport_names) {
            benday::Options options = options_for(sport, arena, 4);
            set_visitors(options, {});
            Kickabout game(options);
            game.play(30);
            for (int seat = 0; seat < most_animals; ++seat) {
                EXPECT_NEAR(game.at(seat).y, body_radius, 0.05f) << arena << " " << sport;
                EXPECT_EQ(game.doing(seat), Doing::running);
            }
        }
    }
}

/// A change here changes every score. It needs a new `rules` number.
TEST(Pitches, KeepTheirUvLayouts) {
    const auto layout_of = [](Arena arena) {
        return benday::hash_digits(Pitch(arena).layout_hash());
    };
    EXPECT_EQ(layout_of(Arena::junkyard), "0bc85d3e218508b9");
    EXPECT_EQ(layout_of(Arena::aquarium), "05d4e8dd2909e8f3");
    EXPECT_EQ(layout_of(Arena::tiny_town), "90756a193df90d12");
    EXPECT_EQ(layout_of(Arena::film_lot), "7e9102ce5126e84c");
}

} // namespace
} // namespace oddjobs::wobble_league
