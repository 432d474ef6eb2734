#include "benday/core/clock.hpp"
#include "benday/core/files.hpp"
#include "benday/core/random.hpp"
#include "benday/core/text.hpp"
#include "benday/play/match.hpp"
#include "game/at_home.hpp"
#include "oddjobs/jobs/bin_day/career/run.hpp"
#include "oddjobs/module/job_list.hpp"
#include "support/command.hpp"

#include <set>

namespace oddjobs {
namespace {

const Achievement& named(std::string_view name) {
    return *std::ranges::find(all_achievements(), name, &Achievement::name);
}

TEST(Achievements, EachHasAnIconOfItsOwn) {
    std::set<std::string> drawings;
    for (const Achievement& achievement : all_achievements()) {
        drawings.insert(benday::read_text(
            project_folder() / "data/icons" / (icon_of(achievement) + ".svg"), benday::megabyte));
    }
    EXPECT_EQ(drawings.size(), all_achievements().size());
}

TEST(Achievements, AreEarnedOnceHoweverTheDeedsAreSaved) {
    for_all([] {
        const Achievement& achievement =
            all_achievements().at(any_int(0, static_cast<int>(all_achievements().size()) - 1));
        if (achievement.deed.empty()) {
            return;
        }
        Save save;
        int done = 0;
        int earnings = 0;
        for (int saves = any_int(0, 8); saves > 0; --saves) {
            DeedCounts counts;
            for (int deeds = any_int(0, achievement.need / 2 + 1); deeds > 0; --deeds) {
                counts.add(achievement.job, achievement.deed);
                ++done;
            }
            earnings += static_cast<int>(counts.earnings(save).size());
            counts.enter_in(save, "2026-12-25T19:00:00Z");

            benday::Report stored;
            save.write(stored);
            save = Save::read(benday::Entry(stored));
        }
        require(medal_of(save, achievement).have == std::min(done, achievement.need), "all count");
        require(earnings == (done >= achievement.need ? 1 : 0), "it is earned once");
        require(medals_earned(save) == earnings, "no other is earned");
    });
}

/// Bots drive too well to knock anything over.
benday::Match::People swerving(benday::Random& random) {
    benday::Input input;
    input.controls.x = random.between(-60, 100);
    input.controls.y = random.between(-20, 100);
    return {input};
}

class InPlay : public testing::TestWithParam<std::string_view> {};

TEST_P(InPlay, TheRulesBringAboutEveryDeedThatIsAskedFor) {
    const std::unique_ptr<benday::Job> job =
        open_job(GetParam(), {.data = project_folder() / "data"});
    const benday::JobFacts& facts = job->facts();
    std::set<std::string_view> awaited;
    for (const Achievement& achievement : all_achievements()) {
        if (achievement.job == facts.name && !achievement.deed.empty()) {
            awaited.insert(achievement.deed);
        }
    }
    EXPECT_GE(awaited.size(), 3);

    for (std::size_t level = 0; level < 3 * facts.modes.size() + 6 && !awaited.empty(); ++level) {
        benday::Options options = default_options(facts);
        options.seed = std::to_string(level);
        options.mode = facts.modes.at(level % facts.modes.size());
        if (facts.name == "wobble-league" && level == 3) {
            options.place = wobble_league::grounds_name;
        }
        benday::Random random(options.seed, "swerving");
        benday::Match match(job->make(options), {benday::Skill::fair});
        while (!match.is_over() && match.game().tick() < benday::to_ticks(600) &&
               !awaited.empty()) {
            match.step(level == 1 ? swerving(random) : benday::Match::People{});
            for (const benday::Deed& deed : match.game().deeds()) {
                if (deed.seats.any()) {
                    awaited.erase(deed.name);
                }
            }
        }
    }
    EXPECT_THAT(awaited, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Deeds, InPlay, testing::ValuesIn(job_names()),
                         [](const auto& job) { return key_for("", job.param); });

/// At the card of a day that the bots win outright, while the person beside them stands still.
class EasyDay : public AtHome {
public:
    void SetUp() override {
        launch();
        const bin_day::Run easy = first_easy_run();
        context().profile.save.change(
            [easy](Save& save) { save.section<bin_day::Career>().run = easy; });
        press(SDL_SCANCODE_SPACE);
        for (int pages = 0; pages < 4 && screen() == Screen::closed; ++pages) {
            settle();
            press(SDL_SCANCODE_SPACE);
        }
        run_until(Screen::briefing);
    }

    bin_day::Run first_easy_run() const {
        constexpr int most_tries = 50;
        for (int seed = 0; seed < most_tries; ++seed) {
            bin_day::Run run{.seed = std::to_string(seed), .days_done = 1};
            benday::Options options = context().next_options(job("bin-day").facts());
            set_next_day(options, run);
            benday::Match match(job("bin-day").make(options));
            while (!match.is_over()) {
                match.step({benday::Input{}});
            }
            if (match.game().outcome() == benday::Outcome::won) {
                return run;
            }
        }
        ADD_FAILURE() << "three bots win no second day";
        return {};
    }

    void see_it_out() const {
        run_until(Screen::summary);
        frames(pacing::cheer_ticks + 5);
        ASSERT_EQ(app().play()->game().outcome(), benday::Outcome::won);
    }
};

TEST_F(EasyDay, APersonEarnsAnAchievementWithAToastAndKeepsIt) {
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::playing);
    // Once the cab has driven off, this key touches the controls and changes nothing.
    frames(benday::to_ticks(6));
    press(SDL_SCANCODE_X);
    see_it_out();
    ASSERT_NE(context().toasts.shown(), nullptr);
    EXPECT_EQ(context().toasts.shown()->text, "Spotless");
    launch();
    EXPECT_TRUE(medal_of(save(), named("spotless")).is_earned());
    EXPECT_EQ(medal_of(save(), named("bin_there")).have, 0) << "the bots emptied the bins";
}

TEST_F(EasyDay, BotsThatPlayAloneEarnNothing) {
    let_bots_play();
    see_it_out();
    EXPECT_EQ(medals_earned(save()), 0);
}

TEST_F(EasyDay, APersonWhoOnlyWatchesEarnsNothing) {
    press(SDL_SCANCODE_SPACE);
    see_it_out();
    EXPECT_EQ(medals_earned(save()), 0);
}

TEST_F(Command, ARunAndItsReplayEarnNothing) {
    EXPECT_EQ(report("run bin-day --record game.txt")["outcome"], "won");
    EXPECT_EQ(report("replay game.txt")["outcome"], "won");
    EXPECT_EQ(report("save show")["achievements"]["spotless"]["have"], 0);
}

} // namespace
} // namespace oddjobs
