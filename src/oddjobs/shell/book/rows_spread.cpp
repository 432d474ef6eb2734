#include "oddjobs/shell/book/rows_spread.hpp"

#include "oddjobs/art/palette.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

constexpr int rows_on_a_page = 11;
constexpr std::size_t longest_value = 200;

} // namespace

void RowsSpread::draw_right(Pen& pen) {
    if (!rows_) {
        rows_ = list_rows();
    }
    const int count = static_cast<int>(rows_->size());
    const int pages = std::max((count + rows_on_a_page - 1) / rows_on_a_page, 1);
    page_ = std::min(page_, pages - 1);
    for (int place = 0; place < rows_on_a_page && page_ * rows_on_a_page + place < count; ++place) {
        const Row& row = rows_->at(page_ * rows_on_a_page + place);
        const Rect area = on_page(right_page, {0, 8 + 51 * place}, {532, 37});
        const auto step = [this, row](int way) {
            if (row.step) {
                attempt([&] { row.step(way); });
            } else {
                ask_for(row);
            }
        };
        pen.stepper(area, row.label, row.value, {.id = row.id, .step = step}, 0.5f);
        if (row.is_changed) {
            pen.canvas.icon("star_won", area.corner + vec2{-4, 2}, 24);
        }
        if (pen.is_in_focus(row.id)) {
            chosen_ = row.id;
        }
    }
    if (pages > 1) {
        pen.stepper(on_page(right_page, {276, 572}, {256, 42}), pen.text("GALLERY_SHEET"),
                    std::to_string(page_ + 1) + "/" + std::to_string(pages),
                    {.id = "page", .step = [this, pages](int way) {
                         page_ = stepped(page_, way, pages);
                     }});
    }
}

void RowsSpread::relist() {
    rows_.reset();
    page_ = 0;
}

void RowsSpread::attempt(const std::function<void()>& change) {
    try {
        change();
    } catch (const benday::Error& problem) {
        book().tell({book().locale().text("WORKSHOP_REFUSED"), problem.what()});
    }
    rows_.reset();
}

void RowsSpread::draw_explanation(Pen& pen, const std::string& otherwise) {
    if (!rows_) {
        rows_ = list_rows();
    }
    const Row* row = chosen();
    pen.note(on_page(left_page, {0, 462}, {532, 92}),
             row != nullptr && !row->note.empty() ? row->note : otherwise, 19);

    Menu::Control typing{.id = "type"};
    Menu::Control resetting{.id = "reset"};
    if (row != nullptr && row->take) {
        typing.press = [this, own = *row] {
            ask_for(own);
        };
    }
    if (row != nullptr && row->reset) {
        resetting.press = [this, reset = row->reset] {
            attempt(reset);
        };
    }
    pen.button(on_page(left_page, {168, 572}, {173, 42}), pen.text("WORKSHOP_TYPE"), palette::glass,
               typing);
    pen.button(on_page(left_page, {359, 572}, {173, 42}), pen.text("WORKSHOP_RESET"),
               palette::walls[1], resetting);
    draw_back_button(pen);
}

void RowsSpread::ask_for(const Row& row) {
    const auto answer = [this, take = row.take](const std::string& typed) {
        attempt([&] { take(typed); });
    };
    book().turn_to(asking({"WORKSHOP_VALUE_", row.value, longest_value, answer}));
}

const RowsSpread::Row* RowsSpread::chosen() const {
    if (!rows_) {
        return nullptr;
    }
    const auto found = std::ranges::find(*rows_, chosen_, &Row::id);
    return found == rows_->end() ? nullptr : &*found;
}

} // namespace oddjobs
