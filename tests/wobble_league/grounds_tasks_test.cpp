#include "benday/ui/locale.hpp"
#include "oddjobs/jobs/wobble_league/bot/roaming_bot.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/sites.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"
#include "wobble_league/stroll.hpp"

namespace oddjobs::wobble_league {
namespace {

/// The first seat has just taken a task on.
struct Errand : Stroll {
    explicit Errand(const Task& task) {
        if (task.terms.room != outdoors) {
            enter(task.terms.room);
        }
        put(0, task.terms.mat);
        put(1, task.terms.stand.value_or(task.terms.mat + vec2{0, 3}));
        while (!roam.attempt && roam.tick < 4 * mat_ticks) {
            play(1);
        }
    }

    Attempt attempt() const {
        return roam.attempt.value_or(Attempt{.task = nobody});
    }
};

class EachTask : public testing::TestWithParam<int> {
public:
    const Task& task = task_numbered(GetParam());
    Errand errand{task};
};

TEST_P(EachTask, StartsAtItsMatAndIsLostByDoingNothing) {
    ASSERT_EQ(errand.attempt().task, GetParam());
    while (errand.roam.is_busy()) {
        errand.play(1);
    }
    EXPECT_EQ(errand.attempt().ruling, Ruling::lost);
    EXPECT_TRUE(errand.roam.member.found.none());
}

TEST_P(EachTask, IsLostByMashingTheButtonsOnTheSpot) {
    benday::Random random("errand", "test", GetParam());
    while (errand.roam.is_busy()) {
        errand.play(4, holding(0, 0, {random.percent(70) ? swing_button : jump_button}));
        errand.play(4);
    }
    EXPECT_TRUE(errand.roam.member.found.none());
}

TEST_P(EachTask, IsNotDoneForAPersonByTheBotThatTagsAlong) {
    const std::unique_ptr<benday::Bot> bot = make_roaming_bot(errand.roam, 1);
    while (errand.roam.is_busy()) {
        errand.play(1, {}, bot->decide(benday::only_seat(0)).controls);
    }
    EXPECT_TRUE(errand.roam.member.found.none());
    EXPECT_FALSE(errand.roam.is_over);
}

TEST_P(EachTask, IsWonByABotAtItsFirstGoAndThePrizeIsWornAtOnce) {
    const Entrant bystander = errand.roam.animals[1].entrant;
    const std::array bots{make_roaming_bot(errand.roam, 0), make_roaming_bot(errand.roam, 1)};
    while (errand.roam.is_busy()) {
        step(errand.roam, std::array{bots[0]->decide({}), bots[1]->decide({})});
    }
    const std::string_view prize = hidden_names.at(GetParam());
    const Entrant worn = errand.roam.entrants().front();
    EXPECT_THAT(names_of(errand.roam.member.found), testing::ElementsAre(prize));
    EXPECT_THAT(prize, testing::AnyOf(animal_names.at(worn.animal), hat_names.at(worn.hat)));
    EXPECT_EQ(errand.roam.animals[1].entrant, bystander);
}

INSTANTIATE_TEST_SUITE_P(AtTheGrounds, EachTask,
                         testing::Range(0, static_cast<int>(hidden_names.size())),
                         [](const auto& tried) {
                             return benday::key_for("", task_numbered(tried.param).terms.name);
                         });

TEST(GroundsTasks, AMatCountsForOneWhoStandsWithTheirRingOnIt) {
    for (const float overlap : {-0.1f, 0.1f}) {
        Stroll stroll;
        stroll.put(0, race_task().terms.mat - vec2{standing_mat_reach - overlap, 0});
        stroll.play(mat_ticks + 10);
        EXPECT_EQ(stroll.roam.attempt.has_value(), overlap > 0);
    }
}

TEST(GroundsTasks, NeitherRunnerMovesUntilTheRaceHasBeenCountedIn) {
    Errand errand(race_task());
    const Terms& terms = race_task().terms;
    errand.play(terms.count_in, holding(0, 100));
    EXPECT_LT(glm::distance(errand.at(), terms.mat), 0.3f);
    EXPECT_EQ(errand.attempt().host.position, terms.host.position);
    errand.play(30, holding(0, 100));
    EXPECT_GT(glm::distance(errand.at(), terms.mat), 2);
    EXPECT_GT(glm::distance(errand.attempt().host.position, terms.host.position), 2);
}

TEST(GroundsTasks, AJumpingCourseIsLostByTouchingTheGround) {
    Errand errand(stumps_task());
    const vec3 first = errand.attempt().pieces.at(0).at;
    errand.roam.put(errand.roam.animals[0], first, {0, 1});
    errand.play(10);
    EXPECT_EQ(errand.attempt().done, 1);
    errand.play(60, holding(0, -100));
    EXPECT_EQ(errand.attempt().ruling, Ruling::lost);
}

TEST(GroundsTasks, ALilyPadSinksUnderWhoeverDawdlesAndComesBackUp) {
    Errand errand(lily_pads_task());
    const vec3 first = errand.attempt().pieces.at(0).at;
    errand.roam.put(errand.roam.animals[0], first, {0, 1});
    errand.play(140);
    EXPECT_EQ(errand.attempt().ruling, Ruling::lost);
    errand.play(200);
    EXPECT_EQ(errand.roam.world.stance(errand.roam.solids.pieces.at(5).front()).at, first);
}

TEST(GroundsTasks, TheKeeperSavesAShotThatIsStraightAtHer) {
    Errand errand(penalties_task());
    const Rigids::Body ball = errand.roam.balls.front().body;
    errand.roam.world.set_velocity(ball, {0, 0, -16});
    errand.play(40);
    EXPECT_EQ(errand.attempt().done, 0);
    EXPECT_GT(errand.roam.world.stance(ball).at.z, penalties::goal.y);
}

TEST(GroundsTasks, DrawingOnAFalseCallLosesTheDuel) {
    Errand errand(duel_task());
    const std::unique_ptr<benday::Bot> bot = make_roaming_bot(errand.roam, 0);
    while (errand.roam.is_busy() && errand.attempt().pieces.at(duel::bluff).ticks == 0) {
        errand.play(1, bot->decide({}).controls);
    }
    EXPECT_EQ(errand.attempt().done, 1);
    errand.play(2, holding(0, 0, {swing_button}));
    EXPECT_EQ(errand.attempt().ruling, Ruling::lost);
}

TEST(GroundsTasks, AWinnerWhoStaysOnTheMatIsNotAskedAgainAndCanLeaveAtOnce) {
    for (const bool leaves : {false, true}) {
        Errand errand(duel_task());
        const std::unique_ptr<benday::Bot> bot = make_roaming_bot(errand.roam, 0);
        while (errand.roam.is_busy()) {
            errand.play(1, bot->decide({}).controls);
        }
        ASSERT_EQ(errand.attempt().ruling, Ruling::won);
        errand.put(0, leaves ? rooms[desert_set].inner_mat() : duel_task().terms.mat);
        errand.play(leaves ? mat_ticks + 2 : 6 * mat_ticks);
        EXPECT_FALSE(errand.roam.attempt);
        EXPECT_EQ(errand.roam.room, leaves ? outdoors : desert_set);
    }
}

TEST(GroundsTasks, LeavingARoomEndsItsScene) {
    Errand errand(meteors_task());
    errand.put(1, rooms[moon_set].inner_mat());
    errand.play(mat_ticks + 2);
    EXPECT_EQ(errand.roam.room, outdoors);
    EXPECT_FALSE(errand.roam.attempt);
}

} // namespace
} // namespace oddjobs::wobble_league
