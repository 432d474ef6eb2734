#include "benday/play/match.hpp"
#include "dust_up/bout.hpp"
#include "oddjobs/jobs/dust_up/bot/wayfinding.hpp"
#include "oddjobs/jobs/dust_up/dust_up.hpp"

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
    for (const auto& [strong, weak] : {std::pair{Skill::sharp, Skill::clumsy},
                                       {Skill::sharp, Skill::fair},
                                       {Skill::fair, Skill::clumsy}}) {
        EXPECT_GE(tidy_wins(100, {strong, weak}), 80);
        EXPECT_LE(tidy_wins(100, {weak, strong}), 20);
    }
}

TEST(AlienBots, EqualsHaveEqualChances) {
    for (const int seats : {2, 4}) {
        EXPECT_NEAR(tidy_wins(300, {Skill::fair, Skill::fair}, seats), 150, 25) << seats;
    }
}

TEST(AlienBots, OneAloneReachesEveryThingInEveryHouse) {
    for (int game = 0; game < 18; ++game) {
        const auto skill = static_cast<Skill>(game / 6);
        const int seat = game % 2;
        benday::Options options = options_for(game, game / 2 % 3);
        options.difficulty = benday::hardest_difficulty;
        Bout bout(options, {skill, skill});
        bout.bots.at(1 - seat).reset();
        bout.state.tuning.meter_ticks *= 2;
        const Side side = bout.play_out();
        EXPECT_EQ(side, bout.state.aliens.at(seat).side);
        EXPECT_EQ(bout.state.count_owned_by(rival_of(side)), 0) << game;
    }
}

TEST(AlienBots, TakeTheShortWayRoundAndTheLift) {
    State state(options_for(1), shipped_tuning());
    Alien& alien = state.aliens.front();
    alien.at = {2000, 0};
    EXPECT_LT(stride_toward(state, alien, {state.house.ring.length - 4000, 0}, 500).x, 0);
    alien.at = {state.house.shafts.front(), 0};
    EXPECT_GT(stride_toward(state, alien, {alien.at.x + 4000, upper_floor}, 500).y, 0);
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
    EXPECT_EQ(match.game().hash(), 0x3ea1364a6af2091eU);
}

} // namespace
} // namespace oddjobs::dust_up
