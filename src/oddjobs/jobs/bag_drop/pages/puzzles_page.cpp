#include "benday/core/error.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/jobs/bag_drop/career/career.hpp"
#include "oddjobs/jobs/bag_drop/career/play.hpp"
#include "oddjobs/jobs/bag_drop/editor/puzzle_code.hpp"
#include "oddjobs/jobs/bag_drop/editor/sheet_file.hpp"
#include "oddjobs/jobs/bag_drop/pages/pages.hpp"
#include "oddjobs/jobs/bag_drop/view/airport/airport.hpp"
#include "oddjobs/jobs/bag_drop/view/board/sheet_art.hpp"
#include "oddjobs/jobs/bag_drop/view/wording.hpp"
#include "oddjobs/screens/sheets.hpp"

namespace oddjobs::bag_drop {
namespace {

namespace fs = std::filesystem;

constexpr int sheets_on_a_page = 4;

/// A file in the list. One that cannot be read stays in it, to say why.
struct Listed {
    fs::path file;
    std::optional<Sheet> sheet;
    std::string trouble;
    std::string title;
};

Listed list_file(const fs::path& file) {
    Listed listed{.file = file, .title = file.filename().string()};
    try {
        listed.sheet = read_sheet(file);
        listed.title = listed.sheet->name.empty() ? listed.title : listed.sheet->name;
        const Board checked(*listed.sheet, file.string());
    } catch (const benday::Error& problem) {
        listed.trouble = problem.what();
    }
    return listed;
}

/// The chapters, the player's own sheets, and a picture of the one in focus.
class PuzzlesPage : public Page {
public:
    explicit PuzzlesPage(Book& book) : Page(book) {
        show_level(next_puzzle(profile().save->section<Career>()).value_or(0));
        list_own();
        for (int index = 0; index < std::ssize(level_names); ++index) {
            if (!list_file(level_file(index)).sheet.value_or(Sheet{}).open.empty()) {
                built_.insert(index);
            }
        }
    }

    std::string first_focus() const override {
        return std::string(
            level_names.at(next_puzzle(profile().save->section<Career>()).value_or(0)));
    }

    void draw_left(Pen& pen) override {
        constexpr vec2 pitch{77, 70};
        for (int index = 0; index < std::ssize(level_names); ++index) {
            const int chapter = index / levels_in_a_chapter;
            const benday::ivec2 place{index % levels_in_a_chapter, chapter};
            const Rect area = on_page(left_page, vec2{place} * pitch + vec2{0, 22}, {68, 42});
            if (place.x == 0) {
                pen.canvas.text(pen.text(key_for("CHAPTER_", chapter_names.at(chapter))),
                                area.corner - vec2{0, 13}, benday::Align::left,
                                {.size = 18, .room = 532});
            }
            draw_level(pen, index, area);
        }
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        const Rect picture = on_page(right_page, {0, 8}, {532, 310});
        if (shown_.sheet) {
            draw_miniature(pen.canvas, *shown_.sheet, picture, pen.text("BAGS_IN"));
        } else {
            pen.note(picture, shown_.trouble, 20);
        }
        pen.caption(picture, shown_.title);

        pen.canvas.text(pen.text("OWN_TITLE"), right_page.corner + vec2{0, 348},
                        benday::Align::left, {.size = 23});
        if (own_.empty()) {
            pen.paragraph(on_page(right_page, {0, 376}, {532, 130}), pen.text("OWN_NONE"), 20);
        }
        for (int place = 0; place < std::ssize(own_); ++place) {
            const vec2 corner = vec2{benday::ivec2{place % 2, place / 2}} * vec2{276, 60};
            const Listed& listed = own_[place];
            const std::string id = listed.file.filename().string();
            pen.button(on_page(right_page, corner + vec2{0, 376}, {256, 46}), listed.title,
                       listed.trouble.empty() ? palette::white : palette::walls[4],
                       {.id = id, .press = [this, listed] {
                            offer(listed);
                        }});
            if (pen.is_in_focus(id) && shown_.file != listed.file) {
                shown_ = listed;
            }
        }
        draw_foot(pen);
    }

private:
    void list_own() {
        const std::vector<fs::path> files = own_sheets(profile().folders);
        own_.clear();
        for (const int index : sheets_.shown(files.size())) {
            own_.push_back(list_file(files[index]));
        }
    }

    fs::path level_file(int index) const {
        return profile().folders.data / "puzzles" / (std::string(level_names.at(index)) + ".csv");
    }

    void show_level(int index) {
        const fs::path file = level_file(index);
        if (shown_.file != file) {
            shown_ = list_file(file);
            shown_.title = level_title(book().locale(), index);
        }
    }

    void draw_level(Pen& pen, int index, const Rect& area) {
        const std::string name(level_names.at(index));
        const auto play = [this, name] {
            benday::Options options = context().next_options(facts());
            options.place = name;
            sort_bags(book(), options);
        };
        const bool is_focused = pen.enlist(area, {.id = name, .press = play});
        if (is_focused) {
            show_level(index);
        }
        const int stars = profile().save->section<Career>().stars.at(index);
        const Colour solved =
            mix(airport_of(index / levels_in_a_chapter).wall, palette::white, 0.3f);
        pen.canvas.card(area, {.fill = stars > 0 ? solved : palette::white,
                               .shadow = is_focused ? 0.0f : 3.0f});
        pen.canvas.text(std::to_string(index + 1), area.centre() - vec2{0, stars > 0 ? 8 : 0},
                        benday::Align::centre, {.size = 22});
        for (int star = 0; star < stars; ++star) {
            pen.canvas.icon("star_won", area.centre() + vec2{8 * (2 * star + 1 - stars), 11}, 16);
        }
        if (built_.contains(index)) {
            pen.canvas.icon("bag_drop/spanner", area.corner + vec2{area.size.x - 7, 9}, 24);
        }
    }

    void draw_foot(Pen& pen) {
        pen.button(on_page(right_page, {276, 572}, {256, 42}), pen.text("OWN_NEW"), palette::lawn,
                   {.id = "new puzzle", .press = [this] {
                        edit_puzzle(book(), {});
                    }});
        pen.button(on_page(right_page, {0, 572}, {256, 42}), pen.text("OWN_CODE_TITLE"),
                   palette::white, {.id = "enter code", .press = [this] {
                                        ask_for_code();
                                    }});
        sheets_.draw(pen, on_page(right_page, {0, 504}, {532, 42}), [this] { list_own(); });
    }

    /// A friend's puzzle joins the player's own.
    void ask_for_code() {
        const auto keep = [this](const std::string& typed) {
            keep_code(typed);
            list_own();
            offer(shown_);
        };
        book().turn_to(asking({"OWN_CODE_", "", longest_code, keep, "CODE_REFUSED"}));
    }

    void keep_code(const std::string& code) {
        const Sheet sheet = sheet_of_code(code);
        const std::vector<fs::path> files = own_sheets(profile().folders);
        const auto kept = std::ranges::find_if(
            files, [&](const fs::path& file) { return list_file(file).sheet == sheet; });
        shown_ = list_file(kept == files.end() ? save_own_sheet(profile().folders, sheet) : *kept);
    }

    /// It is read afresh, since a spreadsheet may have changed it.
    void offer(const Listed& chosen) {
        const Listed listed = list_file(chosen.file);
        const benday::Locale& locale = book().locale();
        Message message{.title = listed.title, .text = listed.trouble};
        if (listed.sheet && listed.trouble.empty()) {
            benday::Options options = context().next_options(facts());
            options.place = benday::own_place;
            options.map = format_sheet(*listed.sheet);
            message.answers.push_back({locale.text("OWN_PLAY"), [this, options] {
                                           sort_bags(book(), options);
                                       }});
        }
        if (listed.sheet) {
            message.answers.push_back({locale.text("OWN_EDIT"), [this, file = listed.file] {
                                           edit_puzzle(book(), file);
                                       }});
        }
        message.answers.push_back({locale.text("BOOK_BACK")});
        book().tell(message);
    }

    Listed shown_;
    std::set<int> built_;     ///< The levels that have open floor.
    std::vector<Listed> own_; ///< Those of this page.
    Sheets sheets_{sheets_on_a_page};
};

} // namespace

std::unique_ptr<Page> make_puzzles_page(Book& book) {
    return std::make_unique<PuzzlesPage>(book);
}

} // namespace oddjobs::bag_drop
