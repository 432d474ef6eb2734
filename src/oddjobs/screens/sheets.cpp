#include "oddjobs/screens/sheets.hpp"

#include <algorithm>

namespace oddjobs {

Sheets::Sheets(int items_to_a_sheet) : items_to_a_sheet_(items_to_a_sheet) {}

std::ranges::iota_view<int, int> Sheets::shown(std::size_t items) {
    const auto end = static_cast<int>(items);
    count_ = std::max((end + items_to_a_sheet_ - 1) / items_to_a_sheet_, 1);
    open_ = std::min(open_, count_ - 1);
    const int first = open_ * items_to_a_sheet_;
    return std::views::iota(first, std::min(first + items_to_a_sheet_, end));
}

int Sheets::place_of(int index) const {
    return index % items_to_a_sheet_;
}

void Sheets::rewind() {
    open_ = 0;
}

void Sheets::draw(Pen& pen, const Rect& area, const std::function<void()>& turned) {
    const auto turn = [this, turned](int step) {
        open_ = stepped(open_, step, count_);
        if (turned) {
            turned();
        }
    };
    if (count_ > 1) {
        pen.stepper(area, pen.text("GALLERY_SHEET"),
                    pen.text("HUD_PROGRESS", {{"HAVE", open_ + 1}, {"NEED", count_}}),
                    {.id = "sheet", .step = turn});
    }
}

} // namespace oddjobs
