#pragma once

#include "oddjobs/shell/book/evening.hpp"
#include "shell/hands.hpp"
#include "support/support.hpp"

#include <thread>

namespace oddjobs {

/// The whole game, offscreen, with a profile of its own.
class AtHome : public testing::Test {
public:
    using Screen = Sitting::Screen;

    void launch(benday::ivec2 size = {640, 360}, std::optional<std::string> language = {}) {
        evening_.reset();
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        evening_ = std::make_unique<Evening>(
            Folders{project_folder() / "data", profile.folder(), shared_cache()},
            Evening::Settings{.picture = {.size = size,
                                          .quality = benday::Quality::low,
                                          .offscreen = !has_window},
                              .language = std::move(language),
                              .system_languages = system_languages,
                              .is_silent = !has_speaker,
                              .steam_folder = steam_folder});
        evening().desk().last_seed = "at home";
        frames();
    }

    void shut_down() {
        evening_.reset();
    }

    Evening& evening() const {
        return *evening_;
    }

    const Save& save() const {
        return *evening().desk().save;
    }

    /// Runs frames of a tick each, and lays out the last. No text of it may be cut or lack a glyph.
    void frames(int count = 1) const {
        for (int frame = 0; frame < count; ++frame) {
            evening().update(1.0001 / 60);
        }
        evening().draw();
        EXPECT_THAT(evening().desk().stage.canvas().misprints(), testing::IsEmpty());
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

    /// `across` is how far along the control to click.
    void click(const std::string& control, float across = 0.5f) const {
        settle();
        // The camera follows the pointer, so it takes a few moves to rest on a control.
        benday::vec2 pixel{};
        for (int move = 0; move < 4; ++move) {
            const std::optional<benday::Rect> area = evening().menu().pixels_of(control);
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

    Screen screen() const {
        return evening().sitting() != nullptr ? evening().sitting()->screen() : Screen::closed;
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

    /// From a briefing: hands seat 1 to a bot, so that the day goes as its proof did.
    void let_bots_play() const {
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::playing);
        hand_seat_to_bot();
    }

    void hand_seat_to_bot() const {
        press(SDL_SCANCODE_ESCAPE);
        for (const SDL_Scancode key :
             {SDL_SCANCODE_S, SDL_SCANCODE_S, SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE}) {
            press(key);
        }
        ASSERT_EQ(screen(), Screen::playing);
        ASSERT_TRUE(evening().desk().seating.people().none());
    }

    /// Lets a round of a party night run to its end, and waits for the scoreboard.
    void sit_out_round() const {
        run_until(Screen::briefing);
        settle();
        run_until(Screen::closed);
        frames(200);
    }

    Scratch profile;
    std::filesystem::path steam_folder;
    std::vector<std::string> system_languages;
    bool has_speaker = false; ///< Its sounds take a second to make.
    bool has_window = false;  ///< An unseen one, whose size the picture follows.

private:
    std::unique_ptr<Evening> evening_;
};

} // namespace oddjobs
