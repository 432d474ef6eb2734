#include "oddjobs/shell/book/spread.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/shell/book/book.hpp"

namespace oddjobs {

Spread::Spread(Book& book) : book_(book) {}

void Spread::draw_back_button(Pen& pen) const {
    pen.button(on_page(left_page, {0, 572}, {150, 42}), pen.text("BOOK_BACK"), palette::walls[2],
               {.id = "back", .press = [this] {
                    book_.turn_back();
                }});
}

Book& Spread::book() const {
    return book_;
}

Desk& Spread::desk() const {
    return book_.desk();
}

} // namespace oddjobs
