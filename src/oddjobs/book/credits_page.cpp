#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"

namespace oddjobs {
namespace {

class CreditsPage : public Page {
public:
    using Page::Page;

    std::string first_focus() const override {
        return "back";
    }

    void advance() override {
        ++ticks_;
    }

    void draw_left(Pen& pen) override {
        const Rect panel = on_page(left_page, {0, 8}, {532, 300});
        pen.live_panel(panel, palette::glass, [this](const benday::Frame& frame) {
            const benday::SeatSet all = ~benday::SeatSet{};
            studio().draw_line_up(frame, all, all,
                                  static_cast<float>(ticks_) * benday::seconds_per_tick);
        });
        pen.caption(panel, pen.text("BOOK_CREDITS"));
        draw_box(pen, on_page(left_page, {0, 340}, {532, 206}), "CREDITS_GAME", palette::walls[0]);
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        draw_box(pen, on_page(right_page, {0, 8}, {532, 200}), "CREDITS_LIBRARIES",
                 palette::walls[2]);
        draw_box(pen, on_page(right_page, {0, 236}, {532, 186}), "CREDITS_FONTS",
                 palette::walls[4]);
        draw_box(pen, on_page(right_page, {0, 450}, {532, 162}), "CREDITS_LANGUAGES",
                 palette::walls[1]);
    }

private:
    static void draw_box(Pen& pen, const Rect& area, const std::string& key, Colour fill) {
        pen.panel(area, fill);
        const Rect box{area.corner + vec2{18, 50}, area.size - vec2{36, 66}};
        pen.canvas.card(box, {.fill = palette::white, .shadow = 3});
        pen.paragraph({box.corner + vec2{12, 4}, box.size - vec2{24, 8}}, pen.text(key + "_NOTE"),
                      20);
        pen.caption(area, pen.text(key));
    }

    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Page> make_credits_page(Book& book) {
    return std::make_unique<CreditsPage>(book);
}

} // namespace oddjobs
