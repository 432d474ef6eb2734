#include "oddjobs/book/workshop/editor_key.hpp"

#include "oddjobs/art/palette.hpp"

namespace oddjobs {

void draw_key(benday::Canvas& canvas, Menu& menu, const benday::Rect& area, benday::Colour fill,
              Menu::Control control) {
    const bool is_usable = static_cast<bool>(control.press);
    const bool is_focused = menu.add(canvas, area, std::move(control));
    if (is_focused) {
        canvas.card(benday::centred(area.centre(), area.size + 12.0f),
                    {.fill = palette::yellow, .shadow = 0, .corner = 7});
    }
    canvas.card(area,
                {.fill = is_usable ? fill : palette::pavement, .shadow = is_focused ? 0.0f : 3.0f});
}

} // namespace oddjobs
