#include "benday/play/match.hpp"
#include "benday/play/recording.hpp"
#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"
#include "wobble_league/kickabout.hpp"

namespace oddjobs::wobble_league {
namespace {

benday::Options visit(int wins, int seats = 2) {
    benday::Options options = options_for("paint-ball", grounds_name, seats);
    options.extras["wins"] = std::to_string(wins);
    return options;
}

struct Stroll {
    explicit Stroll(int wins) : roam(visit(wins), usual_tuning()) {}

    void put_both(vec2 place) {
        roam.put(roam.animals[0], on_terrain(place), {1, 0});
        roam.put(roam.animals[1], on_terrain(place + vec2{2, 2}), {1, 0});
    }

    void play(int ticks, const benday::Controls& first = {}, const benday::Controls& second = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            step(roam, std::array{benday::Input{first}, benday::Input{second}});
        }
    }

    vec2 at(int seat = 0) const {
        return on_ground(roam.centre_of(roam.animals.at(seat)));
    }

    Roam roam;
};

class AtTheGrounds : public testing::TestWithParam<int> {
public:
    Scratch profile;
    std::unique_ptr<benday::Job> job =
        open({project_folder() / "data", profile.folder(), shared_cache()});
};

/// This is the proof of the grounds.
TEST_P(AtTheGrounds, BotsFindAllThatTheirWinsOpenAndTheWalkReplays) {
    constexpr std::array<std::size_t, 4> finds{3, 5, 7, hidden_names.size()};
    for (const int seats : {2, 4}) {
        benday::Match match(job->make(visit(GetParam(), seats)));
        benday::Recorder recorder(*job, match.game());
        while (!match.is_over() && match.game().tick() < 12'000) {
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
    constexpr std::array<vec2, 4> starts{{{17, 0}, {-24, 0}, {30, 3}, {-10, -24}}};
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
            ASSERT_TRUE(std::abs(centre.x) < 50 && centre.z < 14 && centre.z > -41);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(WithWins, AtTheGrounds, testing::Range(0, 4));

TEST(Grounds, ABarrierHoldsUntilItsWin) {
    for (const int wins : {1, 2}) {
        Stroll stroll(wins);
        stroll.put_both({17, 0});
        stroll.play(90, holding(100, 0, {jump_button, dash_button}));
        EXPECT_EQ(area_at(stroll.at()), wins == 2 ? Area::lake : Area::meadow);
    }
}

TEST(Grounds, AnAnimalStandsStillOnAHillside) {
    Stroll stroll(0);
    stroll.put_both({8, -8});
    stroll.play(30);
    const vec2 stood = stroll.at();
    stroll.play(300);
    EXPECT_LT(glm::distance(stroll.at(), stood), 0.05f);
}

TEST(Grounds, AFilmSetIsBiggerInsideThanOut) {
    const FilmSet& film = film_sets.back();
    Stroll stroll(3);
    stroll.put_both(film.outer_mat());
    stroll.play(mat_ticks + 2);
    EXPECT_EQ(stroll.roam.set, 1);
    stroll.play(25, holding(0, 100));
    stroll.play(200, holding(-100, 0));
    EXPECT_NEAR(stroll.at().x, film.door.x - FilmSet::room.x / 2 + body_radius, 0.1f);

    stroll.roam.put(stroll.roam.animals[0], raised(film.inner_mat()), {0, 1});
    stroll.play(mat_ticks + 2);
    EXPECT_EQ(stroll.roam.set, outdoors);
    EXPECT_GT(stroll.at(1).y, film.door.y);
}

TEST(Grounds, WalkingOverAGateDoesNotTakeIt) {
    Stroll stroll(0);
    stroll.put_both(stroll.roam.layout.gates.front().mat - vec2{2, 0});
    stroll.play(110, holding(100, 0));
    EXPECT_FALSE(stroll.roam.is_over);
}

TEST(Grounds, WalkingIntoAGateTakesIt) {
    Stroll stroll(0);
    stroll.put_both(stroll.roam.layout.gates.front().mat + vec2{0, 3});
    stroll.play(120, holding(0, 100));
    EXPECT_TRUE(stroll.roam.is_over);
}

TEST(Grounds, NobodyRunsOutOfThePictureAndAStragglerCanCatchUp) {
    Stroll stroll(0);
    stroll.put_both({0, 0});
    stroll.play(200, holding(-100, 0), holding(100, 0));
    EXPECT_NEAR(glm::distance(stroll.at(0), stroll.at(1)), 22, 0.5f);
    stroll.play(1, {}, holding(0, 0, {rejoin_button}));
    EXPECT_LT(glm::distance(stroll.at(0), stroll.at(1)), 1);
}

} // namespace
} // namespace oddjobs::wobble_league
