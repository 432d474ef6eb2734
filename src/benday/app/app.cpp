#include "benday/app/app.hpp"

#include "benday/app/error_box.hpp"
#include "benday/core/clock.hpp"
#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/platform/window.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <thread>
#include <utility>

namespace benday {

struct App::Parts {
    explicit Parts(Settings given)
        : settings(std::move(given)), window({.title = settings.title,
                                              .size = settings.size,
                                              .offscreen = settings.shot.has_value()}),
          renderer(suitable_quality()), canvas(settings.icons, settings.font) {}

    void draw_frame(const std::function<void(const Frame&)>& draw, ivec2 size, float blend) {
        scene.clear();
        scene.look = {};
        scene.size = size;
        scene.seconds = (static_cast<float>(ticks) + blend) * seconds_per_tick;
        canvas.begin(scene);
        draw({.scene = scene, .canvas = canvas, .locale = locale, .blend = blend});
        renderer.draw(scene);
    }

    void hear(const Signals& signals) {
        is_over = is_over || signals.quit ||
                  std::ranges::count(signals.presses, Key::pause, &Press::key) > 0;
        if (signals.toggle_full_screen) {
            is_full_screen = !is_full_screen;
            window.set_full_screen(is_full_screen);
        }
    }

    void play(int due, const std::function<void()>& tick) {
        for (; due > 0 && !is_over; --due) {
            tick();
            ++ticks;
        }
    }

    Settings settings;
    Window window;
    Devices devices;
    Renderer renderer;
    Canvas canvas;
    Locale locale;
    Scene scene;
    int ticks = 0;
    bool is_full_screen = false;
    bool is_over = false;
};

App::App(Settings settings) : parts_(std::make_unique<Parts>(std::move(settings))) {}

App::~App() = default;

void App::run(const std::function<void()>& tick, const std::function<void(const Frame&)>& draw) {
    Parts& app = *parts_;
    if (const std::optional<std::filesystem::path>& shot = app.settings.shot) {
        app.play(app.settings.shot_ticks, tick);
        app.draw_frame(draw, app.settings.size, 1);
        write_file(*shot, encode_png(app.renderer.picture()));
        return;
    }

    // Where the driver does not wait for the screen, this keeps a light frame from spinning.
    constexpr std::chrono::milliseconds shortest_frame(4);
    FixedClock clock;
    auto last = std::chrono::steady_clock::now();
    while (!app.is_over) {
        const auto now = std::chrono::steady_clock::now();
        const std::chrono::duration<double> passed = now - std::exchange(last, now);
        app.hear(app.devices.poll());
        app.play(clock.advance(passed.count()), tick);
        app.draw_frame(draw, app.window.pixel_size(), clock.blend());
        app.renderer.present();
        app.window.swap();
        std::this_thread::sleep_until(now + shortest_frame);
    }
}

void App::quit() {
    parts_->is_over = true;
}

bool App::has_window() const {
    return !parts_->settings.shot;
}

Devices& App::devices() {
    return parts_->devices;
}

Renderer& App::renderer() {
    return parts_->renderer;
}

Locale& App::locale() {
    return parts_->locale;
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
