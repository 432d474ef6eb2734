#include "benday/play/match.hpp"
#include "benday/play/state_game.hpp"
#include "oddjobs/jobs/wobble_league/club/cups.hpp"
#include "wobble_league/kickabout.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace oddjobs::wobble_league {
namespace {

CupRun any_run(benday::Random& random, bool is_over) {
    CupRun run{.cup = random.below(cup_names.size())};
    run.seed = std::to_string(random.below(100'000));
    const int played = is_over ? run.length() : random.below(run.length());
    for (int match = 0; match < played; ++match) {
        run.verdicts.push_back(static_cast<Verdict>(random.below(verdict_names.size())));
    }
    return run;
}

TEST(Cups, HaveThreeToFiveMatchesAndNoRivalSportOrTwistTwice) {
    benday::Random random("cups", "fixtures");
    for (int trial = 0; trial < 100; ++trial) {
        const CupRun run = any_run(random, false);
        std::set<int> rivals;
        std::set<Sport> sports;
        std::set<std::string_view> twists;
        for (const CupMatch& match : run.matches(facts().twists)) {
            rivals.insert(match.visitors.rival);
            sports.insert(match.sport);
            twists.insert(match.twist);
        }
        EXPECT_THAT(run.length(), testing::AllOf(testing::Ge(3), testing::Le(5)));
        EXPECT_THAT((std::array{rivals.size(), sports.size(), twists.size()}),
                    testing::Each(static_cast<std::size_t>(run.length())));
    }
}

TEST(Cups, ATableAddsUpAndEndsWithEverybodyHavingPlayedEverybody) {
    benday::Random random("cups", "tables");
    for (int trial = 0; trial < 300; ++trial) {
        const CupRun run = any_run(random, trial % 2 == 0);
        const std::vector<Standing> table = table_of(run);
        int balance = 0;
        for (const Standing& standing : table) {
            balance += standing.verdicts.back() - standing.verdicts.front();
            if (run.is_over() || table.size() % 2 == 0) {
                EXPECT_EQ(standing.played(), std::ssize(run.verdicts));
            }
        }
        EXPECT_EQ(balance, 0);
        EXPECT_TRUE(std::ranges::is_sorted(table, std::greater{}, &Standing::points));
    }
}

TEST(Cups, WinningEveryMatchIsGoldAndABetterResultIsNeverAWorsePlace) {
    benday::Random random("cups", "places");
    for (int trial = 0; trial < 200; ++trial) {
        CupRun run = any_run(random, true);
        for (Verdict& verdict : run.verdicts) {
            const int place = place_in(run);
            verdict = Verdict::won;
            EXPECT_LE(place_in(run), place);
        }
        EXPECT_EQ(trophy_for(run), Trophy::gold);
    }
}

/// What a rival team does in some matches against fair bots.
struct Habits {
    int barges = 0;
    int charges = 0;
    int bites = 0;
    int ducks = 0; ///< Ticks.
    int jumps = 0;
    int knocks = 0; ///< In the sports that do not call for any.
};

void count_in(Habits& habits, const State& state, Happening what) {
    const bool is_uncalled_for = !state.balls.empty() && !state.is_playing(Sport::crown);
    habits.barges += what == Happening::dashed ? 1 : 0;
    habits.barges -= what == Happening::bit ? 1 : 0;
    habits.bites += what == Happening::bit ? 1 : 0;
    habits.charges += what == Happening::wound_up ? 1 : 0;
    habits.jumps += what == Happening::jumped ? 1 : 0;
    habits.knocks += what == Happening::knocked && is_uncalled_for ? 1 : 0;
}

void watch(const benday::Job& job, const benday::Options& options, Habits& habits) {
    benday::Match match(job.make(options));
    const auto& state = benday::state_of<State>(match.game());
    while (!match.is_over()) {
        match.step();
        habits.ducks +=
            state.animals.back().doing == Doing::ducking && state.animals.back().ticks > 5 ? 1 : 0;
        for (const Event& event : state.events) {
            if (event.seat >= options.seats) {
                count_in(habits, state, event.what);
            }
        }
    }
}

TEST(Rivals, EachReallyPlaysItsStyle) {
    const auto job = open({.data = project_folder() / "data"});
    std::array<Habits, rival_names.size()> habits{};
    for (int rival = 0; rival < std::ssize(rival_names); ++rival) {
        for (const std::string_view sport : sport_names) {
            benday::Options options = options_for(sport, rival_at(rival).home);
            set_visitors(options, {rival});
            benday::lasts_extra().set(options, 60);
            watch(*job, options, habits.at(rival));
        }
    }
    const auto name_of = [&](auto found) {
        return rival_names.at(found - habits.begin());
    };
    EXPECT_EQ(name_of(std::ranges::max_element(habits, {}, &Habits::barges)), "bargers");
    EXPECT_EQ(name_of(std::ranges::max_element(habits, {}, &Habits::charges)), "windmills");
    EXPECT_EQ(name_of(std::ranges::max_element(habits, {}, &Habits::bites)), "snappers");
    EXPECT_EQ(name_of(std::ranges::max_element(habits, {}, &Habits::ducks)), "limbo-club");
    EXPECT_EQ(name_of(std::ranges::max_element(habits, {}, &Habits::jumps)), "pogo-sticks");
    EXPECT_EQ(name_of(std::ranges::min_element(habits, {}, &Habits::knocks)), "sticklers");
}

TEST(Rivals, FieldAsManyAnimalsAsTheClubWhichIsOneTeamInEverySport) {
    for (const std::string_view sport : sport_names) {
        benday::Options options = options_for(sport, "film-lot", 3);
        set_visitors(options, {});
        const Fixture fixture = Fixture::of(options);
        EXPECT_EQ(fixture.animal_count(), 6);
        EXPECT_EQ(fixture.seats_of(0), 0b111);
        EXPECT_EQ(fixture.team_of(5), 1);
    }
}

TEST(Rivals, LeaveAtHomeABreedThatTheClubHas) {
    benday::Options options = options_for("soccer");
    options.extras["animals"] = "dachshund cat";
    options.extras["rival"] = "bargers";
    const Fixture fixture = Fixture::of(options);
    EXPECT_EQ(animal_names.at(fixture.entrant_of(2).animal), "pig");
    EXPECT_EQ(animal_names.at(fixture.entrant_of(3).animal), "pig");
}

} // namespace
} // namespace oddjobs::wobble_league
