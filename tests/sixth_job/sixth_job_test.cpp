#include "game/at_home.hpp"
#include "oddjobs/book/front_layout.hpp"
#include "oddjobs/book/party/party_rounds.hpp"
#include "oddjobs/career/achievements.hpp"
#include "oddjobs/module/job_list.hpp"
#include "sixth_job/all_jobs.hpp"
#include "support/command.hpp"
#include "support/without_threads.hpp"

namespace oddjobs {
namespace {

using testing::Contains;

[[gnu::constructor]] void register_six_jobs() {
    register_jobs(six_jobs());
}

TEST(FrontLayout, PanelsStayOnTheirPagesAndApart) {
    for (int jobs = 1; jobs <= 9; ++jobs) {
        std::vector<Rect> areas;
        std::ranges::transform(job_panels(jobs), std::back_inserter(areas), &SlantedPanel::area);
        ASSERT_EQ(areas.size(), jobs);
        for (std::size_t one = 0; one < areas.size(); ++one) {
            const vec2 end = areas[one].corner + areas[one].size;
            EXPECT_LE(end.x, right_page.corner.x + right_page.size.x);
            EXPECT_LE(end.y, right_page.corner.y + right_page.size.y);
            for (std::size_t other = 0; other < one; ++other) {
                const vec2 gap = glm::abs(areas[one].centre() - areas[other].centre()) -
                                 (areas[one].size + areas[other].size) / 2.0f;
                EXPECT_GE(std::max(gap.x, gap.y), 8) << jobs;
            }
        }
    }
}

class SixthJob : public AtHome {
public:
    benday::Report saved() const {
        benday::Report document;
        save().write(document);
        return document;
    }
};

/// With no threads, so the frames' slices must load every level and write the save.
TEST_F(SixthJob, IsPlayedFromTheFrontPageAndKeptInTheSave) {
    const WithoutThreads without_threads;
    launch();
    click("leaf-sweep");
    press(SDL_SCANCODE_SPACE);
    click("sweep");
    run_until(Screen::briefing);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::playing);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::summary);
    frames(2);
    const Json written =
        Json::parse(benday::read_text(profile.folder() / "save.json", benday::megabyte));
    EXPECT_EQ(written["leaf_sweep"]["lawns"], 1);
    EXPECT_EQ(written["achievements"]["clean_lawn"]["have"], 1);
}

TEST_F(SixthJob, HasItsMedalItsLessonAndItsPartOfTheSaveEditor) {
    launch();
    open_extra("medals");
    click("job", 0.46f);
    click("job", 0.46f);
    click("clean_lawn");
    click("back");
    click("lessons");
    click("job", 0.5f);
    settle();
    EXPECT_TRUE(menu().pixels_of("sweeping").has_value());

    open_workshop_at(make_save_page);
    click("section", 0.5f);
    click("section", 0.5f);
    click("leaf_sweep.lawns", 0.95f);
    EXPECT_EQ(benday::Entry(saved())["leaf_sweep"]["lawns"].whole(0, 9, 0), 1);
}

TEST_F(SixthJob, IsARoundOfPartyNight) {
    launch();
    PartyPlan plan{.seed = "six"};
    plan.jobs_off = {"bin-day", "sundae-drive", "bag-drop", "dust-up", "wobble-league"};
    context().party = PartyNight{plan};
    play_party_round(*main_book(context()));
    sit_out_round();
    ASSERT_EQ(context().party->scores.size(), 1U);
    EXPECT_EQ(context().party->scores.front().counts, (BySeat{3, 3, 3, 3}));
}

class SixthJobCommand : public Command {
public:
    SixthJobCommand() {
        program = "oddjobs-with-six-jobs";
    }
};

TEST_F(SixthJobCommand, EveryCommandKnowsIt) {
    EXPECT_EQ(report("jobs")["jobs"]["leaf-sweep"],
              Json::parse(R"({"rules": 1, "places": ["lawn", "wood"],
        "modes": ["sweep", "thicket"], "twists": ["autumn"]})"));
    const Json played = report("run leaf-sweep --record game.txt --shot run.png --size 160x90");
    EXPECT_EQ(played["stats"]["swept"], 12);
    EXPECT_EQ(report("replay game.txt"), played);
    EXPECT_EQ(report("run leaf-sweep --check-rollback")["hash"], played["hash"]);
    EXPECT_EQ(report("inspect leaf-sweep")["code"], played["code"]);
    EXPECT_EQ(report("bench leaf-sweep --frames 2 --size 160x90")["frames"], 2);
    EXPECT_THAT(report("gallery")["effects"], Contains("leaves"));
    EXPECT_EQ(call("gallery leaves --shot leaves.png --size 160x90"), 0) << err;
    EXPECT_EQ(report("save set leaf_sweep.lawns 7")["leaf_sweep"]["lawns"], 7);
    EXPECT_EQ(report("save show")["leaf_sweep"]["lawns"], 7);
    EXPECT_EQ(report("leaves count")["leaves"], 12);

    scratch.write("film.toml",
                  "format = 1\n[[shot]]\nseconds = 1\njob = \"leaf-sweep\"\ntwist = \"autumn\"\n");
    EXPECT_EQ(call("film film.toml -o film.png --fps 1 --size 160x90"), 0) << err;
    EXPECT_EQ(call("play leaf-sweep --ticks 5 --size 160x90 --record window.txt",
                   "SDL_VIDEODRIVER=offscreen"),
              0)
        << err;
    EXPECT_THAT(bytes_of("window.txt"), HasSubstr("0 1 ! session join\n"));
}

TEST_F(SixthJobCommand, ItsModePicksItsPlaceAndItsTwistIsRecorded) {
    const Json thicket = report("run leaf-sweep --mode thicket");
    EXPECT_EQ(thicket["stats"]["swept"], 24);
    EXPECT_THAT(thicket["code"].get<std::string>(), HasSubstr(".wood.thicket-"));

    const Json autumn = report("run leaf-sweep --twist autumn --record game.txt");
    EXPECT_GT(autumn["stats"]["swept"], 12);
    EXPECT_EQ(report("replay game.txt"), autumn);
}

TEST_F(SixthJobCommand, ItsSectionOfTheSaveOutlivesAGameWithoutIt) {
    report("save set leaf_sweep.lawns 7");
    program = "oddjobs";
    report("save set money 5");
    program = "oddjobs-with-six-jobs";
    EXPECT_EQ(report("save show")["leaf_sweep"]["lawns"], 7);
}

} // namespace
} // namespace oddjobs
