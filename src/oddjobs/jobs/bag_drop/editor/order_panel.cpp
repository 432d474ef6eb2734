#include "oddjobs/jobs/bag_drop/editor/order_panel.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/workshop/editor_key.hpp"
#include "oddjobs/jobs/bag_drop/view/board/bag_art.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bag_drop {
namespace {

constexpr vec2 key_size{46, 42};
constexpr vec2 key_spacing{55, 51};
constexpr float keys_width = 4 * key_spacing.x + 8;

struct Cells {
    vec2 first{};
    int columns = 1;
    float size = 0;

    Rect at(int index) const {
        return {first + vec2{Tile{index % columns, index / columns}} * size, vec2{size}};
    }
};

/// In whatever number of rows leaves them largest.
Cells cells_for(int count, const Rect& room) {
    constexpr int most_rows = 4;
    constexpr float largest = 54;
    Cells best;
    for (int rows = 1; rows <= most_rows; ++rows) {
        const int columns = std::max((count + rows - 1) / rows, 1);
        const vec2 fits = room.size / vec2{columns, rows};
        const float size = std::floor(std::min({fits.x, fits.y, largest}));
        if (size > best.size) {
            const float spare = room.size.y - size * static_cast<float>(rows);
            best = {room.corner + vec2{0, spare / 2}, columns, size};
        }
    }
    return best;
}

} // namespace

OrderPanel::OrderPanel(Draft& draft) : draft_(draft) {}

void OrderPanel::draw(const benday::Frame& frame, Menu& menu, const Rect& area) {
    bags_after_caret_ = std::min(bags_after_caret_, bag_count());
    frame.canvas.card({area.corner, area.size + 4.0f}, {.shadow = 0});
    draw_keys(frame.canvas, menu, area.corner + vec2{area.size.x - keys_width, 10});
    draw_order(frame, menu, {area.corner + 8.0f, area.size - vec2{keys_width + 24, 16}});
}

void OrderPanel::draw_keys(Canvas& canvas, Menu& menu, vec2 corner) {
    std::vector<Booking>& bags = draft_.now.bags;
    for (int index = 0; index < hue_count; ++index) {
        const auto hue = static_cast<Hue>(index);
        const std::function<void()> insert = [this, &bags, hue] {
            bags.insert(bags.end() - std::min(bags_after_caret_, bag_count()), {hue});
            draft_.commit();
        };
        const Rect key{corner + vec2{Tile{index % 3, index / 3}} * key_spacing, key_size};
        const std::string name = std::string("add ") + letter_of(hue);
        draw_key(canvas, menu, key, palette::white,
                 {name, bag_count() < most_bags ? insert : nullptr});
        const Canvas::Scope placed = canvas.place({.at = key.centre() + vec2{0, 2}});
        draw_bag(canvas, {hue}, 50);
        canvas.icon("plus", {16, -15}, 18);
    }
    const std::function<void()> take = [this, &bags] {
        if (bags_after_caret_ < bag_count()) {
            bags.erase(bags.end() - bags_after_caret_ - 1);
            draft_.commit();
        }
    };
    const std::function<void()> swap_feeder = [this, &bags] {
        if (bags_after_caret_ < bag_count()) {
            int& feeder = (bags.end() - bags_after_caret_ - 1)->feeder;
            feeder = 1 - feeder;
            draft_.commit();
        }
    };
    const Rect key{corner + vec2{3 * key_spacing.x, 0}, key_size};
    const Rect below{key.corner + vec2{0, key_spacing.y}, key_size};
    draw_key(canvas, menu, below, palette::white,
             {"swap feeder", bags_after_caret_ < bag_count() ? swap_feeder : nullptr});
    canvas.icon("bag_drop/second_feeder", below.centre(), 32);
    draw_key(canvas, menu, key, palette::white,
             {"take bag", bags_after_caret_ < bag_count() ? take : nullptr});
    canvas.icon("eraser", key.centre(), 34);
}

/// The word can be pressed too, to put the caret before the first bag.
void OrderPanel::draw_order(const benday::Frame& frame, Menu& menu, const Rect& room) {
    constexpr vec2 word_size{92, 44};
    constexpr vec2 indent{word_size.x + 6, 0};
    Canvas& canvas = frame.canvas;
    const Rect word{{room.corner.x, room.centre().y - word_size.y / 2}, word_size};
    enlist(canvas, menu, word, 0);
    canvas.text(frame.locale.text("EDITOR_BAGS"), word.centre(), benday::Align::centre,
                {.room = word_size.x - 4});

    const Cells cells = cells_for(bag_count(), {room.corner + indent, room.size - indent});
    for (int index = 0; index < bag_count(); ++index) {
        enlist(canvas, menu, cells.at(index), index + 1);
        const Canvas::Scope placed = canvas.place({.at = cells.at(index).centre()});
        draw_bag(canvas, {.hue = draft_.now.bags[index].hue, .number = index}, cells.size * 1.25f);
        if (draft_.now.bags[index].feeder == 1) {
            canvas.icon("bag_drop/second_feeder", vec2{-0.3f * cells.size}, 0.45f * cells.size);
        }
    }
    const int caret = bag_count() - bags_after_caret_;
    const vec2 top = caret == 0 ? cells.first : cells.at(caret - 1).corner + vec2{cells.size, 0};
    canvas.fill({top - vec2{1.5f, 0}, {3, cells.size}}, palette::red);
}

void OrderPanel::enlist(Canvas& canvas, Menu& menu, const Rect& cell, int caret) {
    const auto put_caret = [this, caret] {
        bags_after_caret_ = std::max(bag_count() - caret, 0);
    };
    if (menu.add(canvas, cell, {"bag " + std::to_string(caret), put_caret})) {
        canvas.card(cell, {.fill = palette::yellow, .border = 0, .shadow = 0, .corner = 6});
    }
}

int OrderPanel::bag_count() const {
    return static_cast<int>(draft_.now.bags.size());
}

} // namespace oddjobs::bag_drop
