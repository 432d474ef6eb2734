#pragma once

#include "oddjobs/app/game_app.hpp"
#include "oddjobs/book/launch.hpp"
#include "oddjobs/jobs/bag_drop/career/career.hpp"
#include "oddjobs/jobs/bag_drop/editor/puzzle_editor.hpp"
#include "oddjobs/jobs/bin_day/career/career.hpp"
#include "oddjobs/jobs/dust_up/career/career.hpp"
#include "oddjobs/jobs/sundae_drive/career/career.hpp"
#include "oddjobs/jobs/wobble_league/career/career.hpp"
#include "oddjobs/screens/play/briefing_screens.hpp"
#include "oddjobs/screens/play/instant_replay_screen.hpp"
#include "oddjobs/screens/play/loading_screen.hpp"
#include "oddjobs/screens/play/pause_screens.hpp"
#include "oddjobs/screens/play/play_screen.hpp"
#include "oddjobs/screens/play/ready_screen.hpp"
#include "oddjobs/screens/play/summary_screens.hpp"
#include "support/hands.hpp"
#include "support/support.hpp"

#include <map>
#include <thread>
#include <typeindex>

namespace oddjobs {

/// The whole game, offscreen, with a profile of its own.
class AtHome : public testing::Test {
public:
    enum class Screen {
        loading,
        prologue,
        briefing,
        ready,
        replay,
        countdown,
        playing,
        paused,
        photo,
        debug,
        summary,
        proof,
        closed
    };

    void launch(benday::ivec2 size = {640, 360}, std::optional<std::string> language = {}) {
        app_.reset();
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        app_ = std::make_unique<GameApp>(
            Folders{project_folder() / "data", profile.folder(), shared_cache()},
            GameApp::Settings{.picture = {.size = size,
                                          .quality = benday::Quality::low,
                                          .offscreen = !has_window},
                              .language = std::move(language),
                              .system_languages = system_languages,
                              .is_silent = !has_speaker,
                              .steam_folder = steam_folder});
        context().profile.last_seed = "at home";
        app().open_book();
        frames();
    }

    void shut_down() {
        app_.reset();
    }

    GameApp& app() const {
        return *app_;
    }

    Context& context() const {
        return app().context();
    }

    const benday::Job& job(std::string_view name) const {
        return context().jobs.named(name);
    }

    /// Whichever takes presses now.
    const Menu& menu() const {
        static const Menu none;
        const benday::Screen* top = app().screens().top();
        return top != nullptr && top->menu() != nullptr ? *top->menu() : none;
    }

    // These three start as the commands `play`, `edit puzzle` and `edit` do.
    void play_alone(const benday::Job& played, PlaySettings settings) const {
        app().screens().clear();
        app().play_without_book(played, std::move(settings));
    }

    void edit_alone(const std::optional<std::filesystem::path>& file) const {
        app().screens().clear();
        app().screens().push<bag_drop::PuzzleEditor>(context(), file);
    }

    void open_workshop_at(const MakePage& page) const {
        app().screens().clear();
        app().open_workshop_at(page);
    }

    const bag_drop::PuzzleEditor* editor() const {
        return app().screens().find<bag_drop::PuzzleEditor>();
    }

    const Save& save() const {
        return *context().profile.save;
    }

    /// Runs frames of a tick each, and lays out the last. No text of it may be cut or lack a glyph.
    void frames(int count = 1) const {
        for (int frame = 0; frame < count; ++frame) {
            app().update(1.0001 / 60);
            if (auto* replay = app().screens().find<InstantReplayScreen>();
                replay != nullptr && !watches_replays) {
                replay->close();
                app().screens().remove_closed();
            }
        }
        app().draw();
        EXPECT_THAT(context().stage.canvas().misprints(), testing::IsEmpty());
    }

    /// Long enough for a page to turn or a card to slide in.
    void settle() const {
        frames();
        frames(45);
        frames(45);
    }

    void press(SDL_Scancode key) const {
        tap_key(key);
        frames();
        frames();
    }

    void hold(SDL_Scancode key, int ticks) const {
        send_key(key, true);
        frames(ticks);
        send_key(key, false);
        frames();
    }

    /// `across` is how far along the control to click.
    void click(const std::string& control, float across = 0.5f) const {
        settle();
        // The camera follows the pointer, so it takes a few moves to rest on a control.
        benday::vec2 pixel{};
        for (int move = 0; move < 4; ++move) {
            const std::optional<benday::Rect> area = menu().pixels_of(control);
            ASSERT_TRUE(area.has_value()) << control;
            const benday::Rect pixels = area.value_or(benday::Rect{});
            pixel = pixels.corner + pixels.size * benday::vec2{across, 0.5f};
            if (move < 3) {
                point_at(pixel);
                frames(40);
            }
        }
        click_at(pixel);
        frames();
    }

    /// The topmost of the screens round a level.
    Screen screen() const {
        const std::map<std::type_index, Screen> names{{typeid(LoadingScreen), Screen::loading},
                                                      {typeid(PrologueScreen), Screen::prologue},
                                                      {typeid(BriefingScreen), Screen::briefing},
                                                      {typeid(ReadyScreen), Screen::ready},
                                                      {typeid(InstantReplayScreen), Screen::replay},
                                                      {typeid(CountdownScreen), Screen::countdown},
                                                      {typeid(PlayScreen), Screen::playing},
                                                      {typeid(PauseScreen), Screen::paused},
                                                      {typeid(PhotoScreen), Screen::photo},
                                                      {typeid(DebugScreen), Screen::debug},
                                                      {typeid(SummaryScreen), Screen::summary},
                                                      {typeid(ProofScreen), Screen::proof}};
        const LevelScreen* top = app().screens().find<LevelScreen>();
        return top != nullptr ? names.at(typeid(*top)) : Screen::closed;
    }

    void run_until(Screen wanted) const {
        for (int steps = 0; steps < 1200 && screen() != wanted; ++steps) {
            while (screen() == Screen::loading) {
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
                frames();
            }
            if (screen() != wanted) {
                frames(20);
            }
        }
        ASSERT_EQ(screen(), wanted);
    }

    /// From the book, through the briefing and into play, for whoever is at the left keys.
    void start_level(std::string_view name, std::string_view mode = "") const {
        benday::Options options = context().next_options(job(name).facts());
        options.mode = mode.empty() ? options.mode : mode;
        launch_for_career(*main_book(context()), name, {.options = options});
        run_until(Screen::briefing);
        settle();
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::playing);
    }

    /// From a briefing: hands seat 1 to a bot, so that the day goes as its proof did.
    void let_bots_play() const {
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::playing);
        hand_seat_to_bot();
    }

    void hand_seat_to_bot() const {
        press(SDL_SCANCODE_ESCAPE);
        for (int steps = 0; steps < 10 && menu().focus() != "MENU_LEAVE"; ++steps) {
            press(SDL_SCANCODE_S);
        }
        press(SDL_SCANCODE_SPACE);
        press(SDL_SCANCODE_SPACE);
        ASSERT_EQ(screen(), Screen::playing);
        ASSERT_TRUE(context().seating.people().none());
    }

    /// Those at the keys say that they are ready.
    void get_ready() const {
        run_until(Screen::ready);
        while (app().screens().find<ReadyScreen>()->practice() == nullptr) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            frames();
        }
        settle();
        for (const auto& [device, key] :
             {std::pair{benday::left_keys, SDL_SCANCODE_Q}, {benday::right_keys, SDL_SCANCODE_K}}) {
            if (context().seating.seat_of(device)) {
                hold(key, 30);
            }
        }
        if (context().seating.seat_of(benday::mouse)) {
            click_at(benday::vec2{context().stage.size()} * benday::vec2{0.5f, 0.165f});
        }
    }

    /// Lets a round of a party night run to its end, and waits for the scoreboard.
    void sit_out_round() const {
        get_ready();
        run_until(Screen::closed);
        frames(240);
    }

    /// From the scoreboard, takes whatever it offers first.
    void go_on_with_party() const {
        frames(240);
        settle();
        click(menu().focus());
    }

    /// From the front page.
    void open_extra(const std::string& name) const {
        click("BOOK_EXTRAS");
        click(name);
    }

    void switch_on_tools() const {
        context().profile.preferences.change([](Preferences& chosen) { chosen.tools = true; });
    }

    Scratch profile;
    std::filesystem::path steam_folder;
    std::vector<std::string> system_languages;
    bool watches_replays =
        false;                ///< An action replay waits for another thread, so most tests skip it.
    bool has_speaker = false; ///< Its sounds take a second to make.
    bool has_window = false;  ///< An unseen one, whose size the picture follows.

private:
    std::unique_ptr<GameApp> app_;
};

} // namespace oddjobs
