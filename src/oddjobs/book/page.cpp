#include "oddjobs/book/page.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"

namespace oddjobs {

Page::Page(Book& book) : book_(book) {}

void Page::draw_back_button(Pen& pen) const {
    pen.button(on_page(left_page, {0, 572}, {150, 42}), pen.text("BOOK_BACK"), palette::walls[2],
               {.id = "back", .press = [this] {
                    book_.turn_back();
                }});
}

void Page::seat_the_reader() const {
    const benday::DeviceId device = book_.last_device();
    if (seating().people().none() && device == benday::mouse) {
        seating().join_for_now(device);
    } else if (seating().people().none()) {
        seating().join(device);
    }
}

Book& Page::book() const {
    return book_;
}

Context& Page::context() const {
    return book_.context();
}

Profile& Page::profile() const {
    return context().profile;
}

Stage& Page::stage() const {
    return context().stage;
}

Studio& Page::studio() const {
    return context().studio;
}

benday::Devices& Page::devices() const {
    return context().devices;
}

benday::Seating& Page::seating() const {
    return context().seating;
}

void Page::play_cue(const std::string& name) const {
    context().sounds.cues.push_back({name});
}

} // namespace oddjobs
