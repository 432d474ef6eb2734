#include "benday/core/files.hpp"
#include "benday/core/random.hpp"
#include "game/at_home.hpp"
#include "game/soak.hpp"

namespace oddjobs {
namespace {

constexpr benday::ivec2 usual_size{480, 270};

/// Those that choose and move on are there twice.
constexpr std::array random_keys{
    SDL_SCANCODE_W,         SDL_SCANCODE_A,      SDL_SCANCODE_S,      SDL_SCANCODE_S,
    SDL_SCANCODE_D,         SDL_SCANCODE_D,      SDL_SCANCODE_SPACE,  SDL_SCANCODE_SPACE,
    SDL_SCANCODE_RETURN,    SDL_SCANCODE_E,      SDL_SCANCODE_Q,      SDL_SCANCODE_Z,
    SDL_SCANCODE_X,         SDL_SCANCODE_LSHIFT, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP,
    SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_LEFT,   SDL_SCANCODE_L,      SDL_SCANCODE_K};

/// Hands that do anything, starting from one panel of the front page.
class ScreensSoak : public AtHome, public testing::WithParamInterface<std::string_view> {
public:
    void move_hands() {
        const benday::ivec2 size = context().stage.window().pixel_size();
        const benday::vec2 pixel{random.below(size.x), random.below(size.y)};
        const bool is_down = random.percent(50);
        const int roll = random.below(100);
        if (roll < 55) {
            tap_key(random.pick(random_keys));
        } else if (roll < 60) {
            send_key(random.pick(random_keys), is_down);
        } else if (roll < 72) {
            click_at(pixel);
        } else if (roll < 76) {
            press_mouse(pixel, is_down);
        } else if (roll < 79) {
            point_at(pixel);
        } else if (roll < 92) {
            fiddle_with_gamepad();
        } else if (roll < 95) {
            type_text(is_down ? "é<b>" : "7");
        } else if (roll < 97) {
            tap_with_control(is_down ? 'z' : 's');
        } else {
            resize_window({random.between(1, 640), random.between(1, 400)});
        }
    }

    void fiddle_with_gamepad() {
        if (!pad) {
            pad.emplace();
        } else if (random.percent(10)) {
            pad.reset();
        } else {
            pad->tap(
                static_cast<SDL_GameControllerButton>(random.below(SDL_CONTROLLER_BUTTON_MISC1)));
        }
    }

    /// Loading takes no ticks, so that a run does not depend on the machine's speed.
    void wait(int ticks) const {
        for (int tick = 0; tick < ticks; ++tick) {
            app().update(1.0001 / 60);
            while (screen() == Screen::loading) {
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
                app().update(0);
            }
        }
        app().draw();
    }

    bool shows(std::string_view control) const {
        return !menu().focus().empty() && menu().pixels_of(control).has_value();
    }

    void choose(std::string_view control) const {
        click_at(menu().pixels_of(control)->centre());
    }

    /// As a player would: by the menu's way out where there is one, and else by Escape.
    bool finds_way_to_front() {
        pad.reset();
        resize_window(usual_size);
        for (int tries = 0; tries < 40; ++tries) {
            wait(60);
            wait(1);
            const std::string answer = "answer " + std::to_string(random.below(3));
            if (app().is_over() || (shows("party-night") && shows("bin-day"))) {
                return true;
            }
            if (shows(answer)) {
                choose(answer);
            } else if (shows("MENU_QUIT")) {
                choose("MENU_QUIT");
            } else if (shows("MENU_CARRY_ON")) {
                choose("MENU_CARRY_ON");
            } else {
                tap_key(SDL_SCANCODE_ESCAPE);
            }
        }
        return false;
    }

    std::filesystem::path photograph() const {
        std::filesystem::path file = std::filesystem::temp_directory_path() /
                                     benday::key_for("stuck", GetParam()).append(".png");
        context().stage.draw();
        benday::write_file(file, encode_png(context().stage.picture()));
        return file;
    }

    benday::Random random{GetParam(), "soak"};
    std::optional<VirtualPad> pad;
};

TEST_P(ScreensSoak, RandomHandsNeitherBreakTheBookNorGetStuckInIt) {
    constexpr int moves_per_visit = 200;
    has_window = true;
    has_speaker = GetParam() == std::string_view("MENU_OPTIONS");
    profile.write("save.json", R"({"version": 1, "money": 9000})");
    for (int ticks_left = ticks_to_soak() / 2; ticks_left > 0;) {
        std::filesystem::remove(profile.folder() / "settings.json");
        std::filesystem::remove(profile.folder() / "settings.json.backup");
        launch(usual_size);
        context().profile.last_seed = std::to_string(ticks_left);
        if (GetParam() == std::string_view("workshop")) {
            switch_on_tools();
            click("BOOK_EXTRAS");
        }
        click(std::string(GetParam()));
        for (int move = 0; move < moves_per_visit && !app().is_over(); ++move) {
            move_hands();
            const int ticks = random.percent(2) ? 400 : random.between(1, 12);
            wait(ticks);
            ticks_left -= ticks;
        }
        ASSERT_TRUE(finds_way_to_front()) << "It is stuck at " << photograph();
    }
}

INSTANTIATE_TEST_SUITE_P(Panels, ScreensSoak,
                         testing::Values("bin-day", "sundae-drive", "bag-drop", "dust-up",
                                         "wobble-league", "party-night", "BOOK_CREW", "BOOK_EXTRAS",
                                         "workshop", "MENU_OPTIONS"),
                         [](const auto& panel) { return benday::key_for("", panel.param); });

} // namespace
} // namespace oddjobs
