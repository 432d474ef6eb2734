#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"

namespace oddjobs {
namespace {

/// Says who is in a seat: someone whom the save knows, or a newcomer.
class NamesPage : public Page {
public:
    NamesPage(Book& book, int seat) : Page(book), seat_(seat) {}

    std::string first_focus() const override {
        return "new name";
    }

    /// Typing a name comes back to this page, whose work is then done.
    void advance() override {
        if (std::exchange(is_done_, false)) {
            book().turn_back();
        }
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text("PLAYER_WHO"));
        pen.button(on_page(left_page, {0, 72}, {532, 96}), pen.text("NAME_NEW"), palette::lawn,
                   {.id = "new name", .press = [this] {
                        ask("", &NamesPage::seat, "NAME_NO_ROOM");
                    }});
        pen.note(on_page(left_page, {0, 192}, {532, 130}), pen.text("NAME_PAGE_NOTE"), 22);
        if (!name().empty()) {
            pen.button(on_page(left_page, {0, 420}, {532, 46}),
                       pen.text("NAME_RENAME", {{"NAME", name()}}), palette::white,
                       {.id = "rename", .press = [this] {
                            ask(name(), &NamesPage::rename, "NAME_TAKEN");
                        }});
            pen.button(on_page(left_page, {0, 486}, {532, 46}),
                       pen.text("NAME_FORGET", {{"NAME", name()}}), palette::walls[1],
                       {.id = "forget", .press = [this] {
                            ask_to_forget();
                        }});
        }
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        constexpr int columns = 3;
        const std::vector<std::string> names = player_names(*profile().save);
        pen.heading(right_page, pen.text("NAME_KNOWN"));
        if (names.empty()) {
            pen.paragraph(on_page(right_page, {0, 72}, {532, 96}), pen.text("NAME_NOBODY"));
        }
        for (int index = 0; index < std::ssize(names); ++index) {
            const std::string& known = names[index];
            const vec2 cell{benday::ivec2{index % columns, index / columns}};
            pen.button(on_page(right_page, cell * vec2{182, 50} + vec2{0, 66}, {168, 38}), known,
                       known == name() ? palette::mint : palette::white,
                       {.id = "player " + known, .press = [this, known] {
                            seat(known);
                        }});
        }
    }

private:
    const std::string& name() const {
        return profile().save->crew.at(seat_).name;
    }

    void seat(const std::string& player) {
        is_done_ = profile().save.change(
            [seat = seat_, player](Save& save) { return seat_player(save, seat, player); });
    }

    void rename(const std::string& player) {
        is_done_ = profile().save.change(
            [seat = seat_, player](Save& save) { return rename_player(save, seat, player); });
    }

    /// `trouble` is the key of what is wrong with a name that `take` cannot use.
    void ask(const std::string& text, void (NamesPage::*take)(const std::string&),
             std::string_view trouble) {
        const auto answer = [this, take, trouble](const std::string& typed) {
            const std::string tidy = tidy_name(typed);
            if (!tidy.empty()) {
                (this->*take)(tidy);
            }
            if (!is_done_) {
                throw benday::Error(book().locale().text(tidy.empty() ? "NAME_EMPTY" : trouble));
            }
        };
        book().turn_to(asking({"NAME_", text, longest_player_name, answer}));
    }

    void ask_to_forget() {
        const benday::Locale& locale = book().locale();
        const auto forget = [this] {
            profile().save.change([seat = seat_](Save& save) { forget_player(save, seat); });
        };
        const std::string title = locale.text("NAME_FORGET", {{"NAME", name()}});
        book().tell({.title = title,
                     .text = locale.text("NAME_FORGET_NOTE"),
                     .answers = {{title, forget}, {locale.text("BOOK_BACK")}},
                     .is_risky = true});
    }

    int seat_;
    bool is_done_ = false;
};

} // namespace

MakePage names_page_of(int seat) {
    return [seat](Book& book) {
        return std::make_unique<NamesPage>(book, seat);
    };
}

} // namespace oddjobs
