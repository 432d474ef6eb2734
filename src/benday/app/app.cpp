#include "benday/app/app.hpp"

#include "benday/app/error_box.hpp"
#include "benday/app/frame_loop.hpp"
#include "benday/core/clock.hpp"
#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/platform/window.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

namespace benday {

class App::Loop : public FrameLoop {
public:
    explicit Loop(Settings given)
        : settings(std::move(given)), window({.title = settings.title,
                                              .size = settings.size,
                                              .offscreen = settings.shot.has_value()}),
          renderer(settings.shot ? std::optional(suitable_quality()) : std::nullopt),
          canvas(settings.icons, settings.font) {}

    ~Loop() override {
        screens().clear();
    }

    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;

    void quit() {
        has_quit_ = true;
    }

    bool is_over() const override {
        return has_quit_ || FrameLoop::is_over();
    }

    void pause() {
        const auto text = [this](std::string_view key, const std::string& english) {
            return locale.has(key) ? locale.text(key) : english;
        };
        MenuScreen::Settings menu{.title = text("PAUSED", "Paused"), .entries = pause_entries};
        menu.entries.insert(menu.entries.begin(), {text("MENU_RESUME", "Resume")});
        menu.entries.push_back({text("MENU_QUIT", "Quit"), [this] {
                                    quit();
                                }});
        screens().push<MenuScreen>(devices, std::move(menu));
    }

    void take_shot(const std::filesystem::path& file) {
        for (int tick = 0; tick < settings.shot_ticks && !is_over(); ++tick) {
            update(seconds_per_tick);
        }
        draw();
        renderer.draw(scene_);
        write_file(file, encode_png(renderer.picture()));
    }

    Settings settings;
    Window window;
    Devices devices;
    Renderer renderer;
    Canvas canvas;
    Locale locale;
    std::vector<MenuScreen::Entry> pause_entries;
    Signals since_tick;
    std::optional<vec2> pointer;

private:
    Signals poll(double seconds) override {
        seconds_ += seconds;
        renderer.pace(seconds);
        Signals signals = devices.poll(seconds);
        has_quit_ = has_quit_ || signals.quit;
        pointer = signals.pointed ? signals.pointed : pointer;
        if (signals.toggle_full_screen) {
            is_full_screen_ = !is_full_screen_;
            window.set_full_screen(is_full_screen_);
        }
        return signals;
    }

    Frame begin_frame() override {
        scene_.clear();
        scene_.look = {};
        scene_.size = settings.shot ? settings.size : window.pixel_size();
        scene_.seconds = static_cast<float>(seconds_);
        canvas.begin(scene_);
        return {.scene = scene_, .canvas = canvas, .locale = locale};
    }

    void present() override {
        if (!scene_.viewports.empty() && !std::exchange(has_shown_world_, true)) {
            renderer.prepare(scene_);
        }
        renderer.draw(scene_);
        renderer.present();
        window.swap();
    }

    Scene scene_;
    double seconds_ = 0;
    bool is_full_screen_ = false;
    bool has_quit_ = false;
    bool has_shown_world_ = false;
};

/// Runs a program's own tick and picture.
class App::TickScreen : public Screen {
public:
    TickScreen(Loop& loop, std::function<void()> tick, std::function<void(const Frame&)> draw)
        : loop_(loop), tick_(std::move(tick)), draw_(std::move(draw)) {}

    void update(const Signals& signals, double seconds) override {
        if (std::ranges::count(signals.presses, Key::pause, &Press::key) > 0) {
            loop_.pause();
            return;
        }
        loop_.since_tick.append(signals);
        // For a shot, each frame is one tick exactly.
        int due = loop_.settings.shot ? 1 : clock_.advance(seconds);
        for (; due > 0 && is_on_top() && !loop_.is_over(); --due) {
            tick_();
            loop_.since_tick = {};
            ++ticks_;
        }
    }

    void draw(const Frame& frame) override {
        Frame blended = frame;
        blended.blend = loop_.settings.shot ? 1 : clock_.blend();
        frame.scene.seconds = (static_cast<float>(ticks_) + blended.blend) * seconds_per_tick;
        draw_(blended);
    }

private:
    Loop& loop_;
    std::function<void()> tick_;
    std::function<void(const Frame&)> draw_;
    FixedClock clock_;
    int ticks_ = 0;
};

App::App(Settings settings) : loop_(std::make_unique<Loop>(std::move(settings))) {}

App::~App() = default;

void App::run(const std::function<void()>& tick, const std::function<void(const Frame&)>& draw) {
    screens().push_under<TickScreen>(*loop_, tick, draw);
    run();
}

void App::run() {
    if (const std::optional<std::filesystem::path>& shot = loop_->settings.shot) {
        loop_->take_shot(*shot);
    } else {
        loop_->run();
    }
    // Screens may use what the caller is about to destroy.
    screens().clear();
}

void App::quit() {
    loop_->quit();
}

bool App::has_window() const {
    return !loop_->settings.shot;
}

ScreenStack& App::screens() {
    return loop_->screens();
}

void App::add_to_pause_menu(MenuScreen::Entry entry) {
    loop_->pause_entries.push_back(std::move(entry));
}

const Signals& App::signals() const {
    return loop_->since_tick;
}

std::optional<vec2> App::pointer() const {
    return loop_->pointer;
}

Devices& App::devices() {
    return loop_->devices;
}

Renderer& App::renderer() {
    return loop_->renderer;
}

Locale& App::locale() {
    return loop_->locale;
}

int run_app(App::Settings settings, int argc, char** argv,
            const std::function<void(App&, const Words&)>& program) {
    bool has_window = false;
    try {
        Words words(argv + std::min(argc, 1), argv + argc);
        if (const auto flag = std::ranges::find(words, "--shot"); flag != words.end()) {
            if (flag + 1 == words.end()) {
                throw Error("--shot needs the name of a PNG file");
            }
            settings.shot = flag[1];
            words.erase(flag, flag + 2);
        }
        has_window = !settings.shot;
        App app(settings);
        program(app, words);
        return 0;
    } catch (const std::exception& problem) {
        std::fprintf(stderr, "%s: %s\n", settings.title.c_str(), problem.what());
        if (has_window) {
            show_error_box(settings.title, problem.what());
        }
        return 1;
    }
}

} // namespace benday
