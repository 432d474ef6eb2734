#include "benday/core/clock.hpp"
#include "game/at_home.hpp"
#include "oddjobs/module/job_list.hpp"

#include <set>

namespace oddjobs {
namespace {

using testing::ElementsAre;

PartyRound round_of(const std::string& job) {
    return {.job = job};
}

TEST(Playlists, EachLapHasEveryJobAndNoneComesTwiceInARow) {
    for_all([] {
        const PartyPlan plan{.seed = any_text(), .laps = any_int(1, 3)};
        const std::vector<PartyRound> playlist = make_playlist(plan, {});
        const std::size_t jobs = job_names().size();
        require(playlist.size() == plan.laps * jobs, "there is a round for each job and lap");
        std::set<std::pair<std::size_t, std::string>> jobs_by_lap;
        std::set<std::string_view> subjects;
        for (std::size_t index = 0; index < playlist.size(); ++index) {
            const PartyRound& round = playlist[index];
            jobs_by_lap.emplace(index / jobs, round.job);
            subjects.insert(round.subject);
            require(index == 0 || playlist[index - 1].job != round.job, "the job changes");
            require(round.options.seats == benday::most_seats, "all four play");
            require(round.options == make_playlist(plan, {})[index].options, "it is repeatable");
        }
        require(jobs_by_lap.size() == playlist.size(), "no job comes twice in a lap");
        require(subjects.size() == jobs - 1 + plan.laps, "each lap has another sport");
    });
}

TEST(PartyScores, DoingMoreNeverScoresLess) {
    for_all([] {
        benday::Result result{.stars = any_int(0, 3)};
        for (int& credit : result.credits) {
            credit = any_int(0, 4);
        }
        const BySeat totals = score_round(round_of("bin-day"), result).totals();
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            require(totals.at(seat) >= result.stars && totals.at(seat) <= 6, "it is in range");
            const int own_lead = result.credits.at(seat) - result.credits.front();
            require((totals.at(seat) <=> totals.front()) == (own_lead <=> 0),
                    "the order is that of the credits");
        }
    });
}

TEST(PartyScores, AContestsWinnersScoreTogetherAndEachScoresAlone) {
    const RoundScore score =
        score_round(round_of("dust-up"), {.winners = 0b0101, .credits = {4, 9, 0, 4}});
    EXPECT_THAT(score.together, ElementsAre(3, 0, 3, 0));
    EXPECT_THAT(score.alone, ElementsAre(2, 3, 0, 2));
    EXPECT_EQ(score.best(), 0b0001);
}

TEST(PartyScores, TheTrucksTakingsAreSharedAndItsSalesAreRanked) {
    const RoundScore score = score_round(round_of("sundae-drive"),
                                         {.credits = {8, 8, 9, 2}, .scores = {250, 250, 250, 250}});
    EXPECT_THAT(score.alone, ElementsAre(2, 2, 3, 0));
    EXPECT_THAT(score.together, testing::Each(2));
}

TEST(PartyScores, EqualTotalsShareAPlaceAndOnlyPeopleSetRecords) {
    PartyNight night{.scores = {{.alone = {1, 3, 3, 0}}, {.together = {3, 3, 3, 3}}}};
    EXPECT_THAT(night.places(), ElementsAre(2, 0, 0, 3));
    Save save;
    finish_night(save, night);
    EXPECT_EQ(save.party_night.nights, 0);
    night.players = 0b0001;
    finish_night(save, night);
    EXPECT_EQ(save.party_night.nights, 1);
    EXPECT_EQ(save.party_night.won, 0);
    EXPECT_EQ(save.party_night.best, 4);
}

class AtAParty : public AtHome {
public:
    const PartyNight& night() const {
        return *context().party;
    }
};

TEST_F(AtAParty, TwoPeopleKeepTheirSeatsThroughFiveJobsToTheFrontPage) {
    launch();
    click("party-night");
    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_RETURN);
    const std::array devices{context().seating.device_in(0), context().seating.device_in(1)};
    ASSERT_EQ(context().seating.people(), 0b0011);
    click("start");

    std::set<std::string_view> jobs;
    for (std::size_t round = 1; round <= 5; ++round) {
        run_until(Screen::playing);
        jobs.insert(app().play()->job.facts().name);
        EXPECT_EQ(context().seating.device_in(0), devices[0]);
        EXPECT_EQ(context().seating.device_in(1), devices[1]);
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::closed);
        EXPECT_EQ(night().scores.size(), round);
        click("next round");
    }
    EXPECT_EQ(jobs.size(), 5);
    EXPECT_EQ(save().party_night.nights, 1);
    EXPECT_EQ(save().party_night.best, night().totals()[0]);
    EXPECT_EQ(save().money, night().totals()[0] * context().jobs.tariff.wage("party_point"));
    click("again");
    settle();
    EXPECT_EQ(menu().focus(), "start");
}

TEST_F(AtAParty, ARoundsCardStaysFiveSecondsWhateverIsPressed) {
    launch();
    click("party-night");
    click("start");
    run_until(Screen::briefing);
    int ticks = 0;
    for (; screen() == Screen::briefing && ticks < 1000; ticks += 2) {
        press(SDL_SCANCODE_SPACE);
    }
    EXPECT_NEAR(ticks, benday::to_ticks(5), 22);
}

TEST_F(AtAParty, TheScoreboardOutlastsAHammeredButton) {
    launch();
    click("party-night");
    click("start");
    run_until(Screen::briefing);
    run_until(Screen::closed);
    for (int taps = 0; taps < 12; ++taps) {
        press(SDL_SCANCODE_SPACE);
        frames(15);
    }
    EXPECT_EQ(screen(), Screen::closed);
    frames(60);
    press(SDL_SCANCODE_SPACE);
    EXPECT_NE(screen(), Screen::closed);
}

TEST_F(AtAParty, ARoundThatIsLeftScoresNothingAndComesAgain) {
    launch();
    click("party-night");
    click("start");
    sit_out_round();
    const int money = save().money;
    click("next round");
    run_until(Screen::playing);
    const benday::Options second = app().play()->options();
    press(SDL_SCANCODE_ESCAPE);
    for (const std::string control : {"MENU_QUIT", "back", "carry on", "next round"}) {
        click(control);
    }
    run_until(Screen::playing);
    EXPECT_EQ(night().scores.size(), 1);
    EXPECT_EQ(app().play()->options(), second);
    EXPECT_EQ(save().money, money);
}

} // namespace
} // namespace oddjobs
