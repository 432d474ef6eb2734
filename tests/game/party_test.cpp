#include "benday/core/clock.hpp"
#include "game/at_home.hpp"
#include "oddjobs/career/party/choices.hpp"
#include "oddjobs/career/party/records.hpp"
#include "oddjobs/module/job_list.hpp"

#include <set>

namespace oddjobs {
namespace {

using testing::ElementsAre;

int kind_called(std::string_view name) {
    return benday::require_name("round", name, round_kind_names());
}

PartyRound round_called(std::string_view name, const std::string& seed = "test") {
    return next_round({.plan = {.seed = seed}, .next = Booking{kind_called(name)}}, {});
}

/// Its rounds are scored by chance, and last place picks by chance.
PartyNight any_night(const PartyPlan& plan) {
    PartyNight night{.plan = plan};
    book_unchosen_round(night);
    while (!night.has_awards()) {
        const Booking booking =
            night.next ? *night.next : choices_for(night).bookings.at(any_int(0, 2));
        night.scores.push_back(
            {booking, {}, {any_int(0, 5), any_int(0, 5), any_int(0, 5), any_int(0, 5)}});
        night.next.reset();
    }
    return night;
}

TEST(PartyRounds, ThereAreTwentyAndEveryJobHasEachLineUp) {
    EXPECT_GE(all_round_kinds().size(), 20);
    std::set<std::pair<std::string_view, LineUp>> forms;
    for (const RoundKind& kind : all_round_kinds()) {
        forms.emplace(kind.job, kind.line_up);
    }
    EXPECT_EQ(forms.size(), job_names().size() * line_up_names.size());
}

TEST(PartyNights, EveryJobHasItsTurnAndTheEndsAreEachAgainstAll) {
    for_all([] {
        PartyPlan plan{.seed = any_text(), .rounds = any_int(1, 15)};
        for (int off = any_int(0, 3); off > 0; --off) {
            plan.jobs_off.emplace(job_names().at(any_int(0, 4)));
        }
        const PartyNight night = any_night(plan);
        const std::size_t jobs = job_names().size() - plan.jobs_off.size();
        std::set<std::pair<std::size_t, std::string_view>> jobs_by_lap;
        for (std::size_t index = 0; index < night.scores.size(); ++index) {
            const RoundKind& kind = night.scores[index].booking.round_kind();
            jobs_by_lap.emplace(index / jobs, kind.job);
            require(!plan.jobs_off.contains(std::string(kind.job)), "a job that is off stays off");
        }
        require(jobs_by_lap.size() == night.scores.size(), "no job comes twice in a lap");
        for (const RoundScore& end : {night.scores.front(), night.scores.back()}) {
            require(end.booking.round_kind().line_up == LineUp::each, "it is each against all");
        }
    });
}

TEST(PartyNights, LastPlacePicksAndACardNeverHindersIt) {
    for_all([] {
        PartyNight night = any_night({.seed = any_text(), .rounds = 3});
        night.plan.rounds = 5;
        const Choices choices = choices_for(night);
        const BySeat totals = night.totals();
        require(totals.at(choices.chooser) == std::ranges::min(totals), "the chooser is last");
        const Card card = choices.bookings.back().card.value();
        night.next = choices.bookings.back();
        const bool is_mate = next_round(night, {}).side_of(choices.chooser)[card.seat];
        require(card.handicap == Handicap::windfall ? card.seat == choices.chooser : !is_mate,
                "a card helps the chooser, or hinders a rival");
    });
}

TEST(PartyNights, AnyNightReadsBackFromTheSave) {
    for_all([] {
        PartyNight night = any_night({.seed = any_text(), .rounds = any_int(1, 8)});
        night.feats["fell"] = {any_int(0, 9), 0, any_int(0, 9), 1};
        night.scoop = Scoop{{"fell", 2, 600, 40}, "0001_2027-01-01_bin-day.txt"};
        const benday::Report stored = night.report();
        const PartyNight read = PartyNight::read(benday::Entry(stored)).value();
        require(read.report().json() == stored.json() && read.totals() == night.totals(),
                stored.json());
    });
}

TEST(PartyScores, DoingMoreNeverScoresLessAndDoingNothingScoresNothing) {
    const PartyRound round = round_called("scramble");
    for_all([&] {
        const BySeat counts{any_int(0, 4), any_int(0, 4), any_int(0, 4), any_int(0, 4)};
        const BySeat points = points_for(round, {counts, counts}, {});
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            require((points.at(seat) <=> points.front()) == (counts.at(seat) <=> counts.front()),
                    "the order is that of the counts");
            require((points.at(seat) == 0) == (counts.at(seat) == 0), "only nothing scores 0");
        }
    });
}

TEST(PartyScores, ATeamScoresTogetherAndItsBestOneMore) {
    PartyRound round = round_called("curling");
    benday::rivals_extra().set(round.options, 0b1010);
    EXPECT_THAT(points_for(round, {{4, 9, 0, 4}}, 0b1010), ElementsAre(1, 5, 0, 4));
    EXPECT_THAT(points_for(round, {{4, 3, 0, 1}}, {}), ElementsAre(3, 3, 2, 2));
}

TEST(PartyScores, AwardsCountFromTheFinaleAndATieIsNotTheEnd) {
    PartyNight night{.plan = {.rounds = 2},
                     .scores = {{.points = {5, 3, 2, 1}}},
                     .feats = {{"fell", {0, 4, 1, 0}}, {"goal", {2, 2, 0, 0}}}};
    EXPECT_THAT(night.awards(), testing::IsEmpty());
    night.scores.push_back({.points = {6, 6, 4, 2}});
    ASSERT_EQ(night.awards().size(), 1) << "a feat in which two are level gives none";
    EXPECT_THAT(night.totals(), ElementsAre(11, 11, 6, 3));
    EXPECT_FALSE(night.is_over());

    book_unchosen_round(night);
    EXPECT_EQ(next_round(night, {}).contenders, 0b0011);
    night.scores.push_back({.points = {0, 1, 0, 0}});
    ASSERT_TRUE(night.is_over());
    EXPECT_EQ(night.winner(), 1);

    Save save;
    keep_night(save, night);
    EXPECT_EQ(save.party_night.nights, 0) << "bots set no records";
    night.players = 0b0001;
    keep_night(save, night);
    EXPECT_EQ(save.party_night.won, 0);
    EXPECT_EQ(save.party_night.best, 11);
    EXPECT_EQ(save.crew[0].records.nights, 1);
    EXPECT_EQ(save.crew[1].records.nights, 0);
}

TEST(Handicaps, EachChangesOnlyItsOwnSeatsInput) {
    const benday::Input running{.controls = {.x = 100}};
    for (int index = 0; index < std::ssize(handicap_names); ++index) {
        const auto handicap = static_cast<Handicap>(index);
        const benday::Match::Filter filter = filter_for({handicap, 2});
        std::array<int, 2> changed{};
        for (int tick = 0; tick < benday::to_ticks(60); ++tick) {
            for (const int seat : {1, 2}) {
                benday::Input input = running;
                filter(tick, seat, input);
                changed.at(seat - 1) += input.controls.x == running.controls.x ? 0 : 1;
            }
        }
        EXPECT_EQ(changed[0], 0);
        EXPECT_EQ(changed[1] > 0, handicap != Handicap::windfall) << handicap_names.at(index);
        EXPECT_LE(changed[1], benday::to_ticks(12)) << "most of the round is still its own";
    }
}

class EachRound : public testing::TestWithParam<std::string_view> {};

TEST_P(EachRound, EndsInTimeAndGivesAnIdleSeatNothing) {
    const Scratch profile;
    const OpenJobs jobs({project_folder() / "data", profile.folder(), shared_cache()});
    PartyNight night{.plan = {.seed = "each", .rounds = 1},
                     .next = Booking{kind_called(GetParam())}};
    const PartyRound round = next_round(night, {});
    benday::Session session(jobs.named(round.kind().job).make(round.options),
                            round.session_settings({benday::Skill::fair}));
    const Chronicle chronicle = round.play_out(session);
    EXPECT_LE(session.game().tick(), benday::to_ticks(120));
    EXPECT_THAT(chronicle.best_incidents(3), testing::Not(testing::IsEmpty()));

    finish_round(night, round, session.game(), chronicle, 0b0100);
    const BySeat& points = night.scores.back().points;
    EXPECT_EQ(points[2], 0);
    for (const int doubled : points) {
        EXPECT_EQ(doubled % 2, 0) << "a night's only round is its finale";
    }
}

INSTANTIATE_TEST_SUITE_P(Party, EachRound,
                         testing::Values("scramble", "long-shots", "night-shift", "curling",
                                         "pest-control", "payday", "scoop-off", "food-fight",
                                         "double-scoop", "head-waiter", "musical-gates", "gremlins",
                                         "rival-airlines", "short-staffed", "inspection",
                                         "open-house", "home-alone", "busy-hands", "blackout",
                                         "paint-job", "two-balls", "thin-ice", "heavyweight",
                                         "coronation", "hot-potato", "big-heads"),
                         [](const auto& round) { return benday::key_for("", round.param); });

class AtAParty : public AtHome {
public:
    const PartyNight& night() const {
        return *context().party;
    }

    /// Presses on through the pages between two rounds, or as far as the newspaper.
    void read_on() const {
        while (screen() == Screen::closed && !menu().pixels_of("again") && !HasFailure()) {
            go_on_with_party();
            settle();
        }
    }

    void start_alone() {
        launch();
        press(SDL_SCANCODE_A);
        press(SDL_SCANCODE_SPACE);
        click("start");
    }
};

TEST_F(AtAParty, TwoKeyboardsAndAGamepadPlayThroughFiveJobsToTheFrontPage) {
    launch();
    VirtualPad pad;
    click("party-night");
    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_RETURN);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    frames(2);
    ASSERT_EQ(context().seating.people(), 0b0111);
    const std::optional<benday::DeviceId> third = context().seating.device_in(2);
    click("start");
    std::set<std::string_view> jobs;
    while (!menu().pixels_of("again") && !HasFailure()) {
        get_ready();
        frames(60);
        ASSERT_EQ(screen(), Screen::ready) << "it waits for the gamepad";
        pad.set(SDL_CONTROLLER_BUTTON_Y, true);
        frames(30);
        pad.set(SDL_CONTROLLER_BUTTON_Y, false);
        run_until(Screen::playing);
        jobs.insert(app().play()->job.facts().name);
        EXPECT_EQ(context().seating.device_in(2), third);
        for (int taps = 0; taps < 4; ++taps) {
            press(SDL_SCANCODE_SPACE);
            pad.tap(SDL_CONTROLLER_BUTTON_A);
            frames(30);
        }
        run_until(Screen::closed);
        EXPECT_EQ(night().scores.back().points[1], 0) << "the arrows have pressed nothing";
        read_on();
    }
    EXPECT_EQ(jobs.size(), 5);
    EXPECT_EQ(save().party_night.nights, 1);
    EXPECT_EQ(save().crew[2].records.nights, 1);
    EXPECT_EQ(save().money, night().pay);
    ASSERT_TRUE(night().scoop.has_value());
    EXPECT_EQ(context().kept_games.list().size(), night().scores.size());
    frames(120);
    click("again");
    settle();
    EXPECT_EQ(menu().focus(), "start");
}

TEST_F(AtAParty, TheReadyCheckWaitsAndItsPracticeLeavesNoTrace) {
    start_alone();
    run_until(Screen::ready);
    const auto* ready = app().screens().find<ReadyScreen>();
    for (int taps = 0; taps < 2000 && (!ready->practice() || ready->practice()->tick() < 600);
         ++taps) {
        press(SDL_SCANCODE_SPACE);
        frames(20);
    }
    ASSERT_EQ(screen(), Screen::ready);
    EXPECT_GE(ready->practice()->tick(), 600);
    EXPECT_EQ(app().play()->game().tick(), 0);
    press(SDL_SCANCODE_Q);
    EXPECT_TRUE(ready->ready().none()) << "a tap is part of the practice";
    hold(SDL_SCANCODE_Q, 30);
    run_until(Screen::playing);
}

TEST_F(AtAParty, TheScoreboardOutlastsAHammeredButton) {
    start_alone();
    get_ready();
    run_until(Screen::closed);
    for (int taps = 0; taps < 12; ++taps) {
        press(SDL_SCANCODE_SPACE);
        frames(15);
    }
    EXPECT_EQ(screen(), Screen::closed);
    frames(60);
    press(SDL_SCANCODE_LSHIFT);
    settle();
    ASSERT_THAT(menu().focus(), testing::StartsWith("choice"));
    press(SDL_SCANCODE_SPACE);
    EXPECT_NE(screen(), Screen::closed);
}

TEST_F(AtAParty, ARoundThatIsLeftScoresNothingAndComesAgain) {
    start_alone();
    sit_out_round();
    const int money = save().money;
    ASSERT_EQ(choices_for(night()).chooser, 0);
    click("choice 3");
    get_ready();
    run_until(Screen::playing);
    const benday::Options second = app().play()->options();
    press(SDL_SCANCODE_ESCAPE);
    click("MENU_QUIT");
    frames(120);
    press(SDL_SCANCODE_ESCAPE);
    click("carry on");
    go_on_with_party();
    run_until(Screen::ready);
    EXPECT_EQ(night().scores.size(), 1);
    EXPECT_TRUE(night().next.value().card.has_value());
    EXPECT_EQ(app().play()->options(), second);
    EXPECT_EQ(save().money, money);
}

TEST_F(AtAParty, TheLastJobCannotBeSwitchedOff) {
    launch();
    click("party-night");
    for (const std::string_view name : job_names()) {
        click("with " + std::string(name));
    }
    click("start");
    EXPECT_EQ(night().plan.jobs_off.size(), job_names().size() - 1);
    EXPECT_EQ(night().next.value().round_kind().job, job_names().back());
}

} // namespace
} // namespace oddjobs
