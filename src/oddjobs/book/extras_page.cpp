#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/job_pages.hpp"

namespace oddjobs {
namespace {

/// The back pages of the comic, with an advertisement for all that is not a job.
class ExtrasPage : public Page {
public:
    explicit ExtrasPage(Book& book)
        : Page(book), story_job_(first_job_with(&JobPages::make_story_panel)) {
        if (story_job_ != nullptr) {
            story_ = story_job_->pages().make_story_panel();
        }
    }

    std::string first_focus() const override {
        return "lessons";
    }

    void advance() override {
        if (story_) {
            story_->advance(context());
        }
    }

    void draw_left(Pen& pen) override {
        draw_door(pen, on_page(left_page, {0, 8}, {532, 170}), {0, 0, 0, 18},
                  {"lessons", "bulb", palette::mint, make_lessons_page});
        draw_door(pen, on_page(left_page, {0, 188}, {532, 180}), {18, 0, 16, 0},
                  {"outfitters", "cape", palette::walls[0], make_outfitters_page});
        draw_door(pen, on_page(left_page, {0, 378}, {532, 172}), {0, 16, 0, 0},
                  {"medals", "trophy", palette::glass, make_medals_page});
        draw_back_button(pen);
        pen.button(on_page(left_page, {176, 572}, {356, 42}), pen.text("BOOK_CREDITS"),
                   palette::walls[4], {.id = "credits", .press = [this] {
                                           book().turn_to(make_credits_page);
                                       }});
    }

    void draw_right(Pen& pen) override {
        draw_door(pen, on_page(right_page, {0, 8}, {532, 200}), {0, 0, 20, 0},
                  {"replays", "loop", palette::walls[1], make_replays_page});
        draw_door(pen, on_page(right_page, {0, 218}, {532, 206}), {0, 20, 0, 0},
                  {"workshop", "mallet", palette::walls[2], make_workshop_page});
        if (story_) {
            const Rect area = on_page(right_page, {0, 446}, {332, 166});
            const MakePage lobby = story_job_->pages().make_page;
            pen.enlist(area, {.id = "story", .press = [this, lobby] {
                                  seat_the_reader();
                                  book().replace_with(lobby);
                              }});
            story_->draw(pen, area, *profile().save);
        }
        const Rect gallery = on_page(right_page, {352, 446}, {180, 166});
        pen.enlist(gallery, {.id = "gallery", .press = [this] {
                                 book().turn_to(make_gallery_page);
                             }});
        pen.panel(gallery, palette::walls[3]);
        pen.canvas.icon("gallery", gallery.centre() + vec2{0, 14}, 104);
        pen.caption(gallery, pen.text("GALLERY_TITLE"));
    }

private:
    struct Door {
        std::string name; ///< It makes its keys in the locale, which end in _TITLE and _BLURB.
        std::string_view icon;
        Colour colour;
        MakePage page;
    };

    /// `drops` say how far its corners are from the area's top or bottom, clockwise.
    void draw_door(Pen& pen, const Rect& area, std::array<float, 4> drops, const Door& door) const {
        const std::string key = benday::key_for("", door.name);
        const bool is_focused = pen.enlist(area, {.id = door.name, .press = [this, door] {
                                                      book().turn_to(door.page);
                                                  }});
        pen.panel(area, door.colour);
        pen.slant(area, {{{0, drops[0]}, {0, drops[1]}, {0, drops[2]}, {0, drops[3]}}}, is_focused);
        pen.canvas.icon(door.icon, {area.corner.x + 446, area.centre().y}, 118);
        const Rect blurb{area.corner + vec2{20, 52 + drops[0]}, {350, 82}};
        pen.canvas.card(blurb, {.fill = palette::white, .shadow = 3});
        pen.paragraph({blurb.corner + 6.0f, blurb.size - 12.0f}, pen.text(key + "_BLURB"), 20);
        pen.caption({area.corner + vec2{0, drops[0]}, area.size}, pen.text(key + "_TITLE"));
    }

    const JobModule* story_job_;
    std::unique_ptr<StoryPanel> story_;
};

} // namespace

std::unique_ptr<Page> make_extras_page(Book& book) {
    return std::make_unique<ExtrasPage>(book);
}

} // namespace oddjobs
