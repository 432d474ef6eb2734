#include "benday/core/files.hpp"
#include "benday/play/match.hpp"
#include "benday/play/snapshot.hpp"
#include "benday/play/state_game.hpp"
#include "benday/ui/view.hpp"
#include "bin_day/street.hpp"
#include "oddjobs/jobs/bin_day/bot/crew_bot.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::Game;
using benday::Outcome;

class Variants : public testing::Test {
public:
    static benday::Options options_with(std::string_view key, std::string_view name, int seats = 3,
                                        const std::string& seed = "variants") {
        benday::Options options = options_for(seed, seats, 2);
        set_option(options, facts(), key, name);
        return options;
    }

    /// Fair bots play to the end.
    std::unique_ptr<Game> played(
        const benday::Options& options, Heed heed = Heed::everything,
        const std::function<void(const Event&)>& watch = [](const Event&) {}) const {
        std::unique_ptr<Game> game = job->make(options);
        std::vector<std::unique_ptr<benday::Bot>> bots;
        bots.reserve(options.seats);
        for (int seat = 0; seat < options.seats; ++seat) {
            bots.push_back(make_crew_bot(state_in(*game), seat, benday::Skill::fair, heed));
        }
        std::vector<benday::Input> inputs(bots.size());
        benday::EventReader<Event> events(state_in(*game).ledger.events);
        while (game->outcome() == Outcome::running) {
            std::ranges::transform(bots, inputs.begin(),
                                   [](const auto& bot) { return bot->decide({}); });
            game->step(inputs);
            std::ranges::for_each(events.take(game->tick()), watch);
        }
        return game;
    }

    static const State& state_in(const Game& game) {
        return benday::state_of<State>(game);
    }

    /// How often something happens while bots play to the end.
    int count_of(Happening what, const benday::Options& options, Heed heed) const {
        int count = 0;
        played(options, heed, [&](const Event& event) { count += event.what == what ? 1 : 0; });
        return count;
    }

    static void idle(Game& game, int ticks = benday::endless_ticks) {
        const std::vector<benday::Input> inputs(game.options().seats);
        for (; ticks > 0 && game.outcome() == Outcome::running; --ticks) {
            game.step(inputs);
        }
    }

    std::unique_ptr<benday::Job> job = open(shipped_folders());
};

class EachTwist : public Variants, public testing::WithParamInterface<std::string_view> {};

TEST_P(EachTwist, IsWonByBotsAndCostsACrewThatIgnoresIt) {
    int heeding = 0;
    int blind = 0;
    for (const int seats : {1, 2, 4}) {
        const auto game = played(options_with("twist", GetParam(), seats, std::to_string(seats)));
        EXPECT_EQ(game->outcome(), Outcome::won) << seats;
        const auto score_of = [](const State& state) {
            constexpr int cost_of_accident = 10;
            const int pay = may_go_on(state) ? pay_slip(state).total() : 0;
            return pay - cost_of_accident * state.world.tally.all_accidents();
        };
        heeding += score_of(state_in(*game));
        blind += score_of(state_in(*played(game->options(), Heed::all_but_twists)));
    }
    EXPECT_LT(blind, heeding);
}

TEST_P(EachTwist, IsNotBrokenByButtonMashing) {
    benday::Options options = with_extras(options_with("twist", GetParam(), 4), all_gear());
    options.difficulty = 6;
    benday::Random random(GetParam(), "mashing");
    benday::Match match(job->make(options));
    std::vector<benday::Input> inputs(2);
    while (!match.is_over() && match.game().tick() < 6000) {
        mash(inputs, random);
        match.step({inputs[0], inputs[1]});
        check_invariants(state_in(match.game()));
    }
    EXPECT_GT(state_in(match.game()).world.tally.all_accidents(), 0);
}

TEST_P(EachTwist, GoesBackWithTheTimeMachine) {
    const auto game =
        job->make(with_extras(options_with("twist", GetParam()), with_gear("time_machine")));
    const auto undisturbed = job->make(game->options());
    idle(*game, 1500);
    std::vector<benday::Input> inputs(3);
    inputs[0].commands = {{"rewind"}};
    game->step(inputs);
    while (state_in(*game).ledger.is_rewinding) {
        idle(*game, 1);
    }
    ASSERT_LT(state_in(*game).world.clock, 1200);
    idle(*game, 600);
    idle(*undisturbed, state_in(*game).world.clock);
    EXPECT_EQ(benday::state_bytes(state_in(*game).world),
              benday::state_bytes(state_in(*undisturbed).world));
}

TEST_P(EachTwist, IsAnnouncedAndHasASoundOfItsOwn) {
    const auto game = job->make(options_with("twist", GetParam()));
    const auto view = game->make_view();
    const benday::Locale locale = load_locale(shipped_folders(), "en");
    const std::string key = benday::key_for("TWIST_", GetParam());
    ASSERT_TRUE(locale.has(key + "_NOTE"));
    EXPECT_EQ(view->briefing(locale).title, locale.text(key));
    EXPECT_EQ(view->briefing(locale).subtitle, locale.text(key + "_NOTE"));

    benday::Soundscape soundscape;
    view->listen(soundscape);
    ASSERT_EQ(soundscape.hums.size(), 1U);
    EXPECT_THAT(benday::read_text(project_folder() / "data/sounds/effects.toml", benday::megabyte),
                HasSubstr("[" + soundscape.hums[0].name + "]"));
}

INSTANTIATE_TEST_SUITE_P(Twists, EachTwist, testing::ValuesIn(facts().twists),
                         [](const auto& named) { return benday::key_for("", named.param); });

TEST_F(Variants, OnIceBinsAreWhackedInAndNoThrowArrives) {
    const benday::Options options = options_with("twist", "black-ice");
    EXPECT_GT(count_of(Happening::struck, options, Heed::everything), 10);
    EXPECT_GT(count_of(Happening::thrown, options, Heed::all_but_twists), 10);
    EXPECT_EQ(count_of(Happening::long_throw, options, Heed::all_but_twists), 0);
}

TEST_F(Variants, ATrainFlingsTwoBinsForEachSeatAndThoseNotCaughtAreSmashed) {
    const benday::Options options = options_with("twist", "level-crossing", 2);
    for (const Heed heed : {Heed::everything, Heed::all_but_twists}) {
        const int flung = count_of(Happening::lobbed, options, heed);
        const int caught = count_of(Happening::fielded, options, heed);
        EXPECT_EQ(flung, 3 * 2 * 2);
        const Standing star = standings(state_in(*played(options, heed))).back();
        EXPECT_EQ(star.incentive.aim, Aim::catches);
        EXPECT_EQ(star.have, caught);
        EXPECT_EQ(star.met, heed == Heed::everything);
        EXPECT_EQ(2 * caught > flung, heed == Heed::everything) << caught;
        EXPECT_GE(count_of(Happening::bin_burnt, options, heed), flung - caught);
    }
}

TEST_F(Variants, NoRailwayRunsIntoTheDepotsYards) {
    for (int seed = 0; seed < 30; ++seed) {
        const auto game =
            job->make(options_with("twist", "level-crossing", 1, std::to_string(seed)));
        const Level& level = *state_in(*game).level;
        for (const Heading side : benday::all_headings) {
            const Tile yard = level.depot.tile + step(side);
            EXPECT_FALSE(level.town->roads.contains(yard) &&
                         level.town->plot(yard).lot == Lot::railway)
                << seed;
        }
    }
}

TEST_F(Variants, TheTruckDropsAWheelIntoManholesThatAreLeftOpen) {
    const benday::Options options = options_with("twist", "roadworks");
    EXPECT_GT(count_of(Happening::lid_slammed, options, Heed::everything), 2);
    EXPECT_GT(count_of(Happening::wheel_dropped, options, Heed::all_but_twists),
              2 + count_of(Happening::wheel_dropped, options, Heed::everything));
}

TEST_F(Variants, EveryMixOfTwoTwistsIsProvenForAFullCrew) {
    for (const std::string_view one : facts().twists) {
        for (const std::string_view other : facts().twists) {
            if (one < other &&
                is_at_home_in(
                    one,
                    home_of(facts(), other).value_or(home_of(facts(), one).value_or("town")))) {
                const std::string mix = std::string(one).append("+").append(other);
                benday::Options options = options_with("twist", mix, 4);
                options.difficulty = 4;
                EXPECT_LT(job->make(options)->options().attempt.value_or(0), 12) << mix;
            }
        }
    }
}

TEST_F(Variants, TwoTwistsMixUnderOneSpellingAndOneCode) {
    const benday::Options options = options_with("twist", "Sheep + gale");
    EXPECT_EQ(options.twist, "gale+sheep");
    EXPECT_EQ(options.place, "village");
    const auto game = played(options);
    EXPECT_EQ(game->outcome(), Outcome::won);

    benday::Options shared = default_options(facts());
    apply_share_code(shared, facts(), share_code(game->options(), facts()));
    EXPECT_EQ(played(shared)->hash(), game->hash());

    EXPECT_THAT(error_of([] { options_with("twist", "gale+night+mud"); }),
                HasSubstr("from 1 to 2"));
    EXPECT_THAT(error_of([] { options_with("twist", "mud+roadworks"); }),
                HasSubstr("different places"));
    EXPECT_THAT(error_of([] { options_with("twist", "gale+fog"); }), HasSubstr("fog"));
}

TEST_F(Variants, NobodyPassesAnyModeByStandingStillWhateverTheGear) {
    for (const std::string_view mode : facts().modes) {
        for (int seed = 0; seed < 4; ++seed) {
            const auto game = job->make(
                with_extras(options_with("mode", mode, 1, std::to_string(seed)), all_gear()));
            idle(*game);
            EXPECT_EQ(game->outcome(), Outcome::lost) << mode;
            EXPECT_FALSE(game->next_level()) << mode;
        }
    }
}

TEST_F(Variants, TheKingFallsInThreePhasesInTheirOrderAndBeforeTheFinish) {
    benday::Match match(job->make(options_with("mode", "king")));
    const State& state = state_in(match.game());
    while (!match.is_over()) {
        match.step();
        const auto stars = standings(state);
        ASSERT_TRUE(stars[0].met || stars[1].have == 0);
        ASSERT_TRUE(stars[1].met || stars[2].have == 0);
    }
    EXPECT_EQ(match.game().outcome(), Outcome::won);
    EXPECT_LT(state.world.truck.along, state.world.truck.plan.track().length());
}

TEST_F(Variants, TheSiegeHoldsTheTruckUntilAllThreeStarsOpenThePortal) {
    benday::Match match(job->make(options_with("mode", "siege")));
    const State& state = state_in(match.game());
    while (incentives_met(state) < 3) {
        ASSERT_FALSE(match.is_over());
        ASSERT_LT(state.world.truck.along, 13);
        match.step();
    }
    idle(match.game());
    EXPECT_EQ(match.game().outcome(), Outcome::won);
    EXPECT_GT(state.world.truck.along, 18);
}

TEST_F(Variants, TheBesiegedTruckNeverHidesItsHopperFromTheCamera) {
    for (int seed = 0; seed < 12; ++seed) {
        const auto game = job->make(options_with("mode", "siege", 2, std::to_string(seed)));
        EXPECT_NE(state_in(*game).level->depot.heading, Heading::south) << seed;
    }
}

TEST_F(Variants, ARamThatIsLeftKnocksTheChargeOut) {
    benday::Match match(job->make(options_with("mode", "siege")));
    const State& state = state_in(match.game());
    while (standings(state)[0].have < 2) {
        match.step();
    }
    idle(match.game(), benday::to_ticks(60));
    EXPECT_EQ(standings(state)[0].have, 0);
}

TEST_F(Variants, EndlessShiftsCarryTheirBinsAndNeverRepeatATwistUntilTheClockRunsOut) {
    std::optional<benday::Options> options = options_with("mode", "endless", 2);
    int bins = 0;
    int shifts = 0;
    for (; options && shifts < 30; ++shifts) {
        const auto game = played(*options);
        bins += state_in(*game).world.tally.done[Work::bin];
        EXPECT_EQ(game->result().scores[0], bins);
        options = game->next_level();
        for (const std::string_view twist : twists_of(game->options())) {
            EXPECT_THAT(options.value_or(benday::Options{}).twist, testing::Not(HasSubstr(twist)));
        }
        EXPECT_EQ(read_extras(game->retry()).overtime, Overtime{});
        EXPECT_EQ(read_extras(game->restart()).overtime, Overtime{});
    }
    EXPECT_GT(shifts, 2);
    EXPECT_LT(shifts, 30);
}

} // namespace
} // namespace oddjobs::bin_day
