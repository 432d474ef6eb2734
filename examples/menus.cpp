// A title menu, a pause menu with an entry of its own, the pointer and typed text: type a word, and
// click to stamp it on the page. Escape pauses.

#include "benday/app/app.hpp"
#include "benday/core/text.hpp"

using namespace benday;

namespace {

constexpr std::size_t longest_word = 24;

struct Stamp {
    std::string word;
    vec2 place{}; ///< In shares of the picture's width and height.
};

struct StampedPage {
    std::string word = "Pow!";
    std::vector<Stamp> stamps{{"Bam!", {0.16f, 0.3f}}, {"Zap!", {0.84f, 0.7f}}};
    vec2 pixels{1}; ///< The size of the last frame.
};

void take_input(StampedPage& page, const Signals& signals) {
    for (const char letter : signals.typed) {
        if (letter == '\b') {
            pop_character(page.word);
        } else {
            page.word += letter;
        }
    }
    while (page.word.size() > longest_word) {
        pop_character(page.word);
    }
    if (signals.clicked) {
        page.stamps.push_back({page.word, *signals.clicked / page.pixels});
    }
}

void draw_stamp(Canvas& canvas, const Stamp& stamp, float opacity) {
    const Canvas::Scope placed =
        canvas.place({.at = stamp.place * canvas.size(), .tilt = -6, .opacity = opacity});
    canvas.text(stamp.word, {}, Align::centre, {.size = 72, .colour = rgb(0xffd23f), .outline = 4});
}

void start(App& app, const Words& /*words*/) {
    StampedPage page;
    app.devices().set_typing(true);
    app.add_to_pause_menu({"Wipe the page", [&] {
                               page.stamps.clear();
                           }});
    app.screens().push<MenuScreen>(app.devices(), MenuScreen::Settings{.title = "Stamps",
                                                                       .entries = {{"Start"},
                                                                                   {"Quit",
                                                                                    [&] {
                                                                                        app.quit();
                                                                                    }}},
                                                                       .can_go_back = false});

    const auto draw = [&](const Frame& frame) {
        page.pixels = frame.scene.size;
        frame.scene.background = paper_colour;
        for (const Stamp& stamp : page.stamps) {
            draw_stamp(frame.canvas, stamp, 1);
        }
        if (const std::optional<vec2> pointer = app.pointer()) {
            draw_stamp(frame.canvas, {page.word, *pointer / page.pixels}, 0.4f);
        }
        frame.canvas.text("Type a word, and click to stamp it.", {24, 30}, Align::left);
    };
    app.run([&] { take_input(page, app.signals()); }, draw);
}

} // namespace

int main(int argc, char** argv) {
    return run_app({.title = "Stamps"}, argc, argv, start);
}
