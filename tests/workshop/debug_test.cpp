#include "benday/core/files.hpp"
#include "game/at_home.hpp"
#include "oddjobs/module/job_list.hpp"

namespace oddjobs {
namespace {

std::unique_ptr<benday::Job> job_named(std::string_view name) {
    return open_job(name, {.data = project_folder() / "data", .cache = shared_cache()});
}

/// Where every event has something to act on.
benday::Options lively_options(const benday::Job& job) {
    benday::Options options = default_options(job.facts());
    options.difficulty = 4;
    if (job.facts().name == "bin-day") {
        options.extras["gear"] = "time_machine";
    } else if (job.facts().name == "bag-drop") {
        options.mode = "rush";
    } else if (job.facts().name == "wobble-league") {
        options.place = "aquarium";
        options.mode = "soccer";
    }
    return job.make(options)->options();
}

class EachJob : public AtHome, public testing::WithParamInterface<std::string_view> {
public:
    void pause_in_play(const std::string& language = "en") {
        launch({640, 360}, language);
        play_alone(*job, {.options = default_options(job->facts()),
                          .on_ending = [this](const auto&) { ++kept; },
                          .on_progress =
                              [this](const auto&) {
                                  ++kept;
                              }});
        run_until(Screen::briefing);
        press(SDL_SCANCODE_SPACE);
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::playing);
        press(SDL_SCANCODE_ESCAPE);
        settle();
    }

    std::vector<benday::Colour> pixels() const {
        frames();
        context().stage.draw();
        return context().stage.picture().pixels;
    }

    void TearDown() override {
        // Play must go before its job.
        shut_down();
    }

    std::unique_ptr<benday::Job> job = job_named(GetParam());
    int kept = 0;
};

TEST_P(EachJob, EveryEventChangesTheGameAndReplays) {
    const benday::Options options = lively_options(*job);
    const auto play = [&](std::string_view event) {
        benday::Match match(job->make(options));
        benday::Recorder recorder(*job, match.game());
        for (int tick = 0; tick < 700 && !match.is_over(); ++tick) {
            if (tick == 600) {
                match.send(0, {"fire", std::string(event)});
            }
            recorder.add(tick, match.step());
        }
        const std::unique_ptr<benday::Game> again = job->make(options);
        benday::Playback playback(recorder.recording());
        while (again->tick() < match.game().tick()) {
            again->step(playback.inputs_at(again->tick()));
        }
        EXPECT_EQ(again->hash(), match.game().hash()) << event;
        return again->hash();
    };
    const std::uint64_t undisturbed = play("nothing");
    ASSERT_FALSE(job->facts().events.empty());
    for (const std::string_view event : job->facts().events) {
        EXPECT_NE(play(event), undisturbed) << event;
    }
}

TEST_P(EachJob, EveryOverlayShowsAndHasAName) {
    launch();
    Stage& stage = context().stage;
    const std::unique_ptr<benday::Game> game = job->make(lively_options(*job));
    const std::unique_ptr<benday::View> view = game->make_view();
    const auto draw = [&](std::vector<std::string_view> overlays) {
        benday::Frame frame = stage.begin();
        frame.area = frame.scene.whole();
        frame.overlays = std::move(overlays);
        FreeCamera{.rise = 90, .distance = 3}.show(
            frame, false, [&](const benday::Frame& moved) { view->draw(moved); });
        stage.draw();
        return stage.picture().pixels;
    };
    const std::vector<benday::Colour> plain = draw({});
    ASSERT_FALSE(view->overlays().empty());
    for (const std::string_view overlay : view->overlays()) {
        EXPECT_FALSE(draw({overlay}) == plain) << overlay;
        EXPECT_TRUE(stage.locale().has(key_for("OVERLAY_", overlay)));
    }
    for (const std::string_view event : job->facts().events) {
        EXPECT_TRUE(stage.locale().has(key_for("FIRED_", event))) << event;
    }
}

TEST_P(EachJob, APhotoHasAFreeCameraAndNoHints) {
    pause_in_play("de");
    const std::uint64_t hash = app().play()->game().hash();
    press(SDL_SCANCODE_Q);
    ASSERT_EQ(screen(), Screen::photo);
    const std::vector<benday::Colour> before = pixels();
    send_key(SDL_SCANCODE_X, true);
    frames(30);
    send_key(SDL_SCANCODE_X, false);
    const std::vector<benday::Colour> with_hints = pixels();
    EXPECT_FALSE(with_hints == before);

    tap_key(SDL_SCANCODE_SPACE);
    const std::vector<benday::Colour> exposed = pixels();
    frames();
    const std::filesystem::path file =
        profile.folder() / "photos" / (std::string(GetParam()) + ".png");
    EXPECT_TRUE(benday::decode_image(benday::read_bytes(file, 9 * benday::megabyte), "").pixels ==
                exposed);
    EXPECT_FALSE(exposed == with_hints);
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(screen(), Screen::paused);
    EXPECT_EQ(app().play()->game().hash(), hash);
}

TEST_P(EachJob, TheMouseAloneTakesAPhotoAndPutsTheCameraAway) {
    pause_in_play("en");
    click("MENU_PHOTO");
    ASSERT_EQ(screen(), Screen::photo);
    const benday::vec2 size = context().stage.begin().scene.size;
    for (int step = 0; step < 20 && screen() == Screen::photo; ++step) {
        click_at(size * benday::vec2{step / 20.0f, 0.95f});
        frames();
        frames();
    }
    EXPECT_EQ(screen(), Screen::paused);
    EXPECT_TRUE(exists(profile.folder() / "photos" / (std::string(GetParam()) + ".png")));
}

TEST_P(EachJob, AFiredEventEndsAllProgress) {
    pause_in_play("es");
    EXPECT_FALSE(menu().pixels_of("MENU_DEBUG").has_value());
    switch_on_tools();
    click("MENU_DEBUG");
    click("DEBUG_TIMES");
    for (std::size_t event = 0; event < job->facts().events.size(); ++event) {
        click("DEBUG_EVENT", 0.95f);
    }
    const int before = std::exchange(kept, 0);
    EXPECT_GT(before, 0);
    click("DEBUG_FIRE");
    ASSERT_EQ(screen(), Screen::playing);
    frames(5); // The event is an input, so it rigs nothing until a tick has played it.
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(screen(), Screen::paused);
    EXPECT_EQ(kept, 0);

    click("MENU_RESTART");
    while (screen() != Screen::playing) {
        press(SDL_SCANCODE_SPACE);
        frames(20);
    }
    frames(5);
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(kept, 0) << "nor in the next level, which may carry things over";
}

INSTANTIATE_TEST_SUITE_P(Workshop, EachJob, testing::ValuesIn(job_names()),
                         [](const auto& named) { return key_for("", named.param); });

} // namespace
} // namespace oddjobs
