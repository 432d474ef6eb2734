#include "benday/app/menu_screen.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>
#include <utility>

namespace benday {

MenuScreen::MenuScreen(Devices& devices, Settings settings)
    : devices_(devices), settings_(std::move(settings)) {
    BENDAY_ASSERT(!settings_.entries.empty());
}

void MenuScreen::update(const Signals& signals, double /*seconds*/) {
    menu_.hear(signals);
    for (const Press& press : signals.presses) {
        menu_.hear(press);
    }
    Soundscape unheard;
    menu_.act(unheard);
}

void MenuScreen::draw(const Frame& frame) {
    constexpr vec2 button{360, 52};
    constexpr float spacing = 68;
    constexpr float title_height = 96;
    constexpr Colour focus_colour = rgb(0xffd23f);
    Canvas& canvas = frame.canvas;
    canvas.magnify(1);
    canvas.fill({.size = canvas.size()}, with_opacity(ink_colour, 0.45f));

    const vec2 size{button.x + 80,
                    title_height + spacing * static_cast<float>(settings_.entries.size()) + 16};
    const Canvas::Scope placed = canvas.place(
        {.at = canvas.size() / 2.0f, .scale = std::min((canvas.size().y - 24) / size.y, 1.0f)});
    canvas.card(centred({}, size), {.border = 4, .shadow = 8});
    canvas.text(settings_.title, {0, (title_height - size.y) / 2}, Align::centre,
                {.size = 46, .room = button.x});

    menu_.begin("0", settings_.can_go_back ? [this] { leave({}); } : std::function<void()>());
    for (std::size_t index = 0; index < settings_.entries.size(); ++index) {
        const Entry& entry = settings_.entries[index];
        const float top = title_height - size.y / 2 + spacing * static_cast<float>(index);
        const Rect area{{-button.x / 2, top}, button};
        const bool is_in_focus =
            menu_.add(canvas, area, {.id = std::to_string(index), .press = [this, &entry] {
                                         leave(entry.choose);
                                     }});
        canvas.card(area, {.fill = is_in_focus ? focus_colour : rgb(0xffffff), .shadow = 4});
        canvas.text(entry.text, area.centre(), Align::centre, {.size = 28, .room = button.x - 24});
    }
}

bool MenuScreen::is_overlay() const {
    return true;
}

const Menu* MenuScreen::menu() const {
    return &menu_;
}

/// What has worked the menu must not reach the game below.
void MenuScreen::leave(const std::function<void()>& then) {
    for (const DeviceId device : {left_keys, right_keys, mouse, menu_.last_device()}) {
        devices_.forget_presses(device);
    }
    close();
    if (then) {
        then();
    }
}

} // namespace benday
