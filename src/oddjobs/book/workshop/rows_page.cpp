#include "oddjobs/book/workshop/rows_page.hpp"

#include "benday/ui/labels.hpp"
#include "oddjobs/art/palette.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

constexpr std::size_t longest_value = 200;

} // namespace

void RowsPage::hear(benday::Signals& signals) {
    for (const benday::Press& press : signals.presses) {
        const EditorRow* row = row_in_focus();
        if (row == nullptr || press.device == benday::mouse) {
            continue;
        }
        if (press.key == benday::Key::attack && row->take) {
            ask_for(*row);
        } else if (press.key == benday::Key::special && row->reset) {
            attempt(row->reset);
        }
    }
}

void RowsPage::draw_right(Pen& pen) {
    if (!rows_) {
        rows_ = list_rows();
    }
    const std::vector<EditorRow>& rows = *rows_;
    for (const int index : sheets_.shown(rows.size())) {
        draw_row(pen, rows.at(index),
                 on_page(right_page, {0, 8 + 51 * sheets_.place_of(index)}, {532, 37}));
    }
    sheets_.draw(pen, on_page(right_page, {276, 572}, {256, 42}));
}

void RowsPage::relist() {
    rows_.reset();
    sheets_.rewind();
}

void RowsPage::attempt(const std::function<void()>& change) {
    try {
        change();
    } catch (const benday::Error& problem) {
        book().tell({book().locale().text("WORKSHOP_REFUSED"), problem.what()});
    }
    rows_.reset();
}

void RowsPage::draw_explanation(Pen& pen, const std::string& otherwise) {
    if (!rows_) {
        rows_ = list_rows();
    }
    const EditorRow* row = row_in_focus();
    pen.note(on_page(left_page, {0, 462}, {532, 92}),
             row != nullptr && !row->note.empty() ? row->note : otherwise, 19);
    draw_back_button(pen);
    if (row == nullptr || !row->take) {
        return;
    }

    const benday::DeviceId device = book().last_device();
    const benday::ButtonNames names =
        devices().names(device == benday::mouse ? benday::left_keys : device);
    std::vector<benday::LabelPart> hints{
        {.key = names[benday::Button::attack], .text = pen.text("WORKSHOP_TYPE")}};
    if (row->reset) {
        hints.push_back(
            {.key = names[benday::Button::special], .text = pen.text("WORKSHOP_RESET")});
    }
    benday::draw_row(pen.canvas, hints, left_page.corner + vec2{172, 593});
}

void RowsPage::draw_row(Pen& pen, const EditorRow& row, const Rect& area) {
    constexpr float button_room = 46;
    const auto step = [this, row](int way) {
        if (row.step) {
            attempt([&] { row.step(way); });
        } else {
            ask_for(row);
        }
    };
    const Rect stepper{area.corner, area.size - vec2{row.take ? 2 * button_room : 0, 0}};
    pen.stepper(stepper, row.label, row.value, {.id = row.id, .step = step}, 0.5f);
    if (row.is_changed) {
        pen.canvas.icon("star_won", area.corner + vec2{-4, 2}, 24);
    }

    Rect button{stepper.corner + vec2{stepper.size.x + 9, 0}, vec2{area.size.y}};
    if (row.take) {
        pen.button(button, "…", palette::glass, {.id = row.id + "/type", .press = [this, row] {
                                                     ask_for(row);
                                                 }});
    }
    button.corner.x += button_room;
    if (row.reset) {
        pen.button(button, "", palette::walls[1], {.id = row.id + "/reset", .press = [this, row] {
                                                       attempt(row.reset);
                                                   }});
        pen.canvas.icon("rotate", button.centre(), 26);
    }
}

void RowsPage::ask_for(const EditorRow& row) {
    const auto answer = [this, take = row.take](const std::string& typed) {
        attempt([&] { take(typed); });
    };
    book().turn_to(asking({"WORKSHOP_VALUE_", row.value, longest_value, answer}));
}

const EditorRow* RowsPage::row_in_focus() const {
    if (!rows_) {
        return nullptr;
    }
    const std::string& focus = book().focus();
    const auto found = std::ranges::find(*rows_, focus.substr(0, focus.find('/')), &EditorRow::id);
    return found == rows_->end() ? nullptr : &*found;
}

} // namespace oddjobs
