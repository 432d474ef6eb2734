#include "benday/core/clock.hpp"
#include "benday/play/match.hpp"
#include "dust_up/bout.hpp"
#include "oddjobs/jobs/dust_up/bot/wayfinding.hpp"
#include "oddjobs/jobs/dust_up/dust_up.hpp"
#include "oddjobs/jobs/dust_up/house/cast.hpp"

namespace oddjobs::dust_up {
namespace {

using benday::Skill;

int tidy_wins(int rounds, std::array<Skill, 2> skills, int seats = 2) {
    int wins = 0;
    for (int seed = 0; seed < rounds; ++seed) {
        wins += Bout(options_for(seed, seed % 3, seats), skills).play_out() == Side::tidy ? 1 : 0;
    }
    return wins;
}

TEST(AlienBots, TheStrongerWinsFromEitherSide) {
    for (const auto& [strong, weak] :
         {std::pair{Skill::sharp, Skill::fair}, {Skill::fair, Skill::clumsy}}) {
        EXPECT_GE(tidy_wins(60, {strong, weak}), 40);
        EXPECT_LE(tidy_wins(60, {weak, strong}), 20);
    }
}

TEST(AlienBots, NeitherSideIsHopelessWithAnyNumberOfSeats) {
    for (const int seats : {2, 3, 4}) {
        EXPECT_NEAR(tidy_wins(120, {Skill::fair, Skill::fair}, seats), 60, 22) << seats;
    }
}

TEST(AlienBots, OneAloneGetsAKnockoutInEveryHouseUnderEveryTwist) {
    for_all([] {
        benday::Options options = any_options();
        options.seats = 2;
        const auto skill = static_cast<Skill>(any_int(0, 2));
        const int seat = any_int(0, 1);
        Bout bout(options, {skill, skill});
        bout.bots.at(1 - seat).reset();
        bout.state.tuning.meter_ticks *= 5;
        require(bout.play_out() == bout.state.aliens.at(seat).side, "it wins");
        require(bout.state.times(Happening::knocked_out) == 1, "it has reached every thing");
    });
}

TEST(AlienBots, ARoundAgainstTheClockLastsThoughOneSideHasItAll) {
    for_all([] {
        benday::Options options = any_options();
        options.seats = 2;
        benday::lasts_extra().set(options, 90);
        Bout bout(options, {Skill::sharp, Skill::sharp});
        bout.bots.at(1).reset();
        require(bout.play_out() == bout.state.aliens.at(0).side, "the fuller meter wins");
        require(bout.state.tick == benday::to_ticks(90), "only the clock ends it");
    });
}

TEST(AlienBots, PushTheStickNoFartherThanAPersonCan) {
    for_all([] {
        Bout bout(any_options(), {Skill::sharp, Skill::fair});
        int farthest = 0;
        while (!bout.state.winner) {
            bout.tick();
            for (const benday::Input& input : bout.inputs) {
                farthest =
                    std::max({farthest, std::abs(input.controls.x), std::abs(input.controls.y)});
            }
        }
        require(farthest <= benday::full_stick, "it could be recorded");
    });
}

TEST(AlienBots, UseEveryMove) {
    std::array<int, happening_count> tally{};
    for (int seed = 0; seed < 30; ++seed) {
        Bout bout(options_for(seed, seed % 3));
        bout.play_out();
        std::ranges::transform(tally, bout.state.tally, tally.begin(), std::plus{});
    }
    using enum Happening;
    for (const Happening what :
         {bonked, shoved, tripped, pelted, slimed, slipped, dodged, bolted, prised, toppled,
          flooded, emptied, prize_won, entered_tube, rode, sprang, boosted}) {
        EXPECT_GT(tally.at(static_cast<std::size_t>(what)), 3) << static_cast<int>(what);
    }
}

TEST(AlienBots, OneThatNeverFightsRaisesNoToolAtItsRival) {
    for (int seed = 0; seed < 12; ++seed) {
        Bout bout(options_for(seed, seed % 3));
        bout.bots.back() = make_alien_bot(bout.state, "meek", 1, Skill::sharp, {.fighting = 0});
        bout.play_out();
        EXPECT_EQ(bout.state.times(Happening::bonked) + bout.state.times(Happening::slimed), 0)
            << seed;
    }
}

TEST(AlienBots, TakeTheShortWayRoundAndTheLift) {
    State state(options_for(1), shipped_tuning());
    const Routes routes(state.house);
    Alien& alien = state.aliens.front();
    alien.at = {2000, 0};
    EXPECT_LT(stride_toward(state, routes, alien, {state.house.ring.length - 4000, 0}, 500).x, 0);
    alien.at = {state.house.shafts.front(), 0};
    EXPECT_GT(stride_toward(state, routes, alien, {alien.at.x + 4000, upper_floor}, 500).y, 0);
}

class AMatch : public testing::Test {
public:
    Scratch profile;
    std::unique_ptr<benday::Job> job = open({project_folder() / "data", profile.folder()});
    benday::Options options = default_options(job->facts());
};

TEST_F(AMatch, IsThreeRoundsWithSidesSwapped) {
    options.seats = 4;
    options.mode = "partners";
    std::optional<benday::Options> next = options;
    for (const std::string winner : {"tidy", "mess", "tidy"}) {
        ASSERT_TRUE(next.has_value());
        benday::Match match(job->make(next.value_or(options)),
                            {Skill::sharp, Skill::sharp, Skill::clumsy});
        while (!match.is_over()) {
            match.step();
        }
        EXPECT_THAT(match.game().stats().json(), HasSubstr(R"("winner":")" + winner));
        EXPECT_EQ(match.game().outcome(), benday::Outcome::won);
        EXPECT_EQ(match.game().result().winners, 0b0011U);
        EXPECT_TRUE(match.game().retry().extras.empty());
        next = match.game().next_level();
    }
    EXPECT_FALSE(next.has_value());
}

TEST_F(AMatch, WithATwistHasAnotherInEachRound) {
    options.twist = "inspector";
    benday::Match match(job->make(options));
    while (!match.is_over()) {
        match.step();
    }
    EXPECT_EQ(match.game().next_level().value_or(options).twist, "gravity-off");
}

TEST_F(AMatch, OfTheLadderEndsOnceItIsDecidedAndAWinLeadsUpARung) {
    for (const std::string score : {"1-0", "0-1"}) {
        options = at_rung(options, 1, "spin");
        options.extras["score"] = score;
        const std::unique_ptr<benday::Game> game = job->make(options);
        // The first seat wrecks in the second round.
        const std::array<benday::Input, 2> rigged{
            {{.commands = {{"fire", score == "1-0" ? "mess-wins" : "tidy-wins"}}}}};
        game->step(rigged);
        EXPECT_FALSE(game->next_level().has_value());
        EXPECT_EQ(rung_of(game->retry()), score == "1-0" ? 2 : 1);
        EXPECT_EQ(game->retry().twist.empty(), score != "1-0");
    }
}

TEST_F(AMatch, OfTheLadderBringsInOneFeatureARung) {
    for (int rung = 0; rung < std::ssize(rivals); ++rung) {
        const State state(at_rung(options, rung, ""), shipped_tuning());
        const auto has = [&](Effort effort) {
            return std::ranges::any_of(
                state.things, [&](const Thing& thing) { return thing.facts().effort == effort; });
        };
        EXPECT_EQ(has(Effort::hold), rung >= 1);
        EXPECT_EQ(state.terms.has(Feature::chains), rung >= 2);
        EXPECT_EQ(!state.toys.empty(), rung >= 3);
        EXPECT_EQ(has(Effort::rhythm), rung >= 4);
        EXPECT_EQ(state.pet.thing != nothing, rung >= 5);
    }
}

TEST_F(AMatch, NeverHasTeamMatesOfOneBreed) {
    options.seats = 4;
    set_option(options, job->facts(), "aliens", "squid squid squid squid");
    const Cast cast = cast_of(options);
    EXPECT_NE(cast[0].breed, cast[2].breed);
    EXPECT_NE(cast[1].breed, cast[3].breed);
    EXPECT_EQ(breed_names.at(cast[1].breed), "squid");
}

TEST_F(AMatch, RefusesAnUnknownRungOrBreed) {
    EXPECT_THAT(error_of([&] { set_option(options, job->facts(), "rung", "7"); }),
                HasSubstr("rung"));
    options.extras.clear();
    EXPECT_THAT(error_of([&] { set_option(options, job->facts(), "aliens", "cow"); }),
                HasSubstr("aliens"));
}

TEST_F(AMatch, RefusesAScoreThatLeavesNoRound) {
    for (const std::string score : {"2-1", "0-3", "-1-0", "1", ""}) {
        EXPECT_THAT(error_of([&] { set_option(options, job->facts(), "score", score); }),
                    HasSubstr("score must read like 1-0"));
    }
}

TEST_F(AMatch, EndsInThePinnedState) {
    benday::Match match(job->make(options));
    while (!match.is_over()) {
        match.step();
    }
    EXPECT_EQ(match.game().hash(), 0x3553ba1918fee6adU);
}

} // namespace
} // namespace oddjobs::dust_up
