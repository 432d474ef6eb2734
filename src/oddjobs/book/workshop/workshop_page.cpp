#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/profile/folders.hpp"
#include "oddjobs/profile/text_code.hpp"
#include "oddjobs/screens/sheets.hpp"

#include <map>

namespace oddjobs {
namespace {

namespace fs = std::filesystem;

/// The way to the editors, and the player's own files.
class WorkshopPage : public Page {
public:
    explicit WorkshopPage(Book& book) : Page(book) {
        const auto listing = std::ranges::find_if(
            editors_, [](const Editor* editor) { return editor->own_files.has_value(); });
        listed_ = listing == editors_.end() ? nullptr : *listing;
        list_files();
    }

    std::string first_focus() const override {
        return editors_.empty() ? "back" : std::string(editors_.front()->key);
    }

    void advance() override {
        // An editor, or another program, may have saved one.
        if (++ticks_ % (benday::ticks_per_second / 4) == 0) {
            list_files();
        }
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text("WORKSHOP_TITLE"));
        const float spacing =
            496.0f / static_cast<float>(std::max<std::size_t>(
                         editors_.size() + (profile().preferences->tools ? 2 : 0), 3));
        const float height = spacing - 20;
        float top = 66;
        const auto add_door = [&](const std::string& name, std::string_view icon, Colour fill,
                                  std::function<void()> press) {
            const Rect area = on_page(left_page, {0, top}, {532, height});
            pen.enlist(area, {.id = name, .press = std::move(press)});
            pen.canvas.card(area, {.fill = fill, .border = 4, .shadow = 0});
            pen.canvas.icon(icon, area.corner + vec2{478, height / 2},
                            std::min(height - 28, 92.0f));
            pen.caption(area, pen.text(key_for("", name) + "_TITLE"));
            pen.paragraph({area.corner + vec2{14, 44}, {416, height - 50}},
                          pen.text(key_for("", name) + "_BLURB"), 20);
            top += spacing;
        };
        for (const Editor* editor : editors_) {
            add_door(std::string(editor->key), editor->icon, editor->colour,
                     [this, editor] { open_editor(book(), *editor, {}); });
        }
        if (profile().preferences->tools) {
            add_door("save_editor", "piggy_bank", palette::walls[4],
                     [this] { book().turn_to(make_save_page); });
            add_door("tuning", "lever", palette::walls[0],
                     [this] { book().turn_to(make_tuning_page); });
        }
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        if (listed_ != nullptr) {
            draw_files(pen);
        }
        pen.note(
            on_page(right_page, {0, 494}, {532, 56}),
            pen.text(profile().preferences->tools ? "WORKSHOP_DEBUG_NOTE" : "WORKSHOP_TOOLS_NOTE"),
            18);
        pen.note(on_page(right_page, {0, 558}, {532, 56}), pen.text("WORKSHOP_MODELS_NOTE"), 18);
    }

private:
    void draw_files(Pen& pen) {
        const std::string key = key_for("", listed_->key);
        pen.heading(right_page, pen.text(key + "_OWN"));
        if (files_.empty()) {
            pen.paragraph(on_page(right_page, {0, 66}, {532, 280}), pen.text(key + "_NONE"), 20);
        }
        for (const int index : sheets_.shown(files_.size())) {
            const int place = sheets_.place_of(index);
            const vec2 corner = vec2{benday::ivec2{place % 3, place / 3}} * vec2{182, 188};
            draw_file(pen, on_page(right_page, corner + vec2{0, 62}, {168, 174}), files_[index]);
        }
        pen.button(on_page(right_page, {0, 442}, {256, 40}), pen.text("OWN_CODE_TITLE"),
                   palette::glass, {.id = "paste code", .press = [this] {
                                        ask_for_code();
                                    }});
        sheets_.draw(pen, on_page(right_page, {276, 442}, {256, 40}));
    }

    void draw_file(Pen& pen, const Rect& area, const fs::path& file) {
        const OwnFiles::Listing& listing = listings_.at(file);
        const Rect card{area.corner, area.size - vec2{0, 36}};
        const std::string id = file.filename().string();
        pen.enlist(card, {.id = id, .press = [this, file] {
                              open_editor(book(), *listed_, file);
                          }});
        pen.canvas.card(card, {.fill = palette::white, .shadow = 0});
        listing.draw_thumbnail(pen.canvas, benday::centred(card.centre() - vec2{0, 13}, vec2{100}));
        pen.canvas.text(listing.name, card.centre() + vec2{0, 53}, benday::Align::centre,
                        {.size = 19, .room = card.size.x - 8});
        pen.button({area.corner + vec2{24, 148}, {120, 26}}, pen.text("WORKSHOP_DELETE"),
                   palette::walls[1], {.id = "delete " + id, .press = [this, file] {
                                           ask_to_delete(file);
                                       }});
    }

    void ask_to_delete(const fs::path& file) {
        const benday::Locale& locale = book().locale();
        const auto remove = [this, file] {
            std::error_code failure;
            fs::remove(file, failure);
            if (failure) {
                book().tell({book().locale().text("WORKSHOP_REFUSED"),
                             file.filename().string() + ": " + failure.message()});
            }
            list_files();
        };
        book().tell(
            {.title = locale.text("WORKSHOP_DELETE"),
             .text = locale.text("WORKSHOP_DELETE_NOTE", {{"NAME", listings_.at(file).name}}),
             .answers = {{locale.text("WORKSHOP_DELETE"), remove}, {locale.text("BOOK_BACK")}},
             .is_risky = true});
    }

    void ask_for_code() {
        const auto keep = [this](const std::string& pasted) {
            listed_->own_files.value_or(OwnFiles{}).keep_code(profile().folders, pasted);
            list_files();
        };
        book().turn_to(
            asking({key_for("", listed_->key) + "_CODE_", "", longest_code, keep, "CODE_REFUSED"}));
    }

    void list_files() {
        if (listed_ == nullptr || !listed_->own_files) {
            return;
        }
        const OwnFiles& kind = *listed_->own_files;
        files_ = own_files(profile().folders.profile / kind.folder, kind.endings);
        for (const fs::path& file : files_) {
            listings_[file] = kind.list(file);
        }
    }

    std::vector<const Editor*> editors_ = all_editors();
    const Editor* listed_ = nullptr; ///< The editor whose files are listed.
    std::vector<fs::path> files_;
    std::map<fs::path, OwnFiles::Listing> listings_;
    Sheets sheets_{6};
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Page> make_workshop_page(Book& book) {
    return std::make_unique<WorkshopPage>(book);
}

} // namespace oddjobs
