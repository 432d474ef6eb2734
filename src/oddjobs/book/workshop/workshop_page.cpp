#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/profile/folders.hpp"

#include <map>

namespace oddjobs {
namespace {

namespace fs = std::filesystem;

constexpr int files_on_a_page = 10;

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
        return editors_.empty() ? "save_editor" : std::string(editors_.front()->key);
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
            496.0f / static_cast<float>(std::max<std::size_t>(editors_.size() + 2, 4));
        const float height = spacing - 20;
        float top = 66;
        const auto add_door = [&](const std::string& name, std::string_view icon, Colour fill,
                                  std::function<void()> press) {
            const Rect area = on_page(left_page, {0, top}, {532, height});
            pen.enlist(area, {.id = name, .press = std::move(press)});
            pen.canvas.card(area, {.fill = fill, .border = 4, .shadow = 0});
            pen.canvas.icon(icon, area.corner + vec2{478, height / 2}, height - 28);
            pen.caption(area, pen.text(key_for("", name) + "_TITLE"));
            pen.paragraph({area.corner + vec2{14, 44}, {416, height - 50}},
                          pen.text(key_for("", name) + "_BLURB"), 20);
            top += spacing;
        };
        for (const Editor* editor : editors_) {
            add_door(std::string(editor->key), editor->icon, editor->colour,
                     [this, editor] { open_editor(book(), *editor, {}); });
        }
        add_door("save_editor", "piggy_bank", palette::walls[4],
                 [this] { book().turn_to(make_save_page); });
        add_door("tuning", "lever", palette::walls[0],
                 [this] { book().turn_to(make_tuning_page); });
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        if (listed_ != nullptr) {
            draw_files(pen);
        }
        pen.note(on_page(right_page, {0, 406}, {532, 92}), pen.text("WORKSHOP_DEBUG_NOTE"), 20);
        pen.note(on_page(right_page, {0, 518}, {532, 92}), pen.text("WORKSHOP_MODELS_NOTE"), 20);
    }

private:
    void draw_files(Pen& pen) {
        const std::string key = key_for("", listed_->key);
        pen.heading(right_page, pen.text(key + "_OWN"));
        if (files_.empty()) {
            pen.paragraph(on_page(right_page, {0, 66}, {532, 280}), pen.text(key + "_NONE"), 20);
        }
        const int pages =
            std::max((static_cast<int>(files_.size()) + files_on_a_page - 1) / files_on_a_page, 1);
        page_ = std::min(page_, pages - 1);
        for (int place = 0;
             place < files_on_a_page && page_ * files_on_a_page + place < std::ssize(files_);
             ++place) {
            const fs::path& file = files_[page_ * files_on_a_page + place];
            const vec2 corner = vec2{benday::ivec2{place % 2, place / 2}} * vec2{276, 56};
            pen.button(on_page(right_page, corner + vec2{0, 66}, {256, 42}), names_.at(file),
                       palette::white, {.id = file.filename().string(), .press = [this, file] {
                                            open_editor(book(), *listed_, file);
                                        }});
        }
        if (pages > 1) {
            pen.stepper(on_page(right_page, {276, 348}, {256, 40}), pen.text("GALLERY_SHEET"),
                        std::to_string(page_ + 1) + "/" + std::to_string(pages),
                        {.id = "page", .step = [this, pages](int step) {
                             page_ = stepped(page_, step, pages);
                         }});
        }
    }

    void list_files() {
        if (listed_ == nullptr || !listed_->own_files) {
            return;
        }
        const OwnFiles& kind = *listed_->own_files;
        files_ = own_files(profile().folders.profile / kind.folder, kind.endings);
        for (const fs::path& file : files_) {
            names_[file] = kind.name_of(file);
        }
    }

    std::vector<const Editor*> editors_ = all_editors();
    const Editor* listed_ = nullptr; ///< The editor whose files are listed.
    std::vector<fs::path> files_;
    std::map<fs::path, std::string> names_;
    int page_ = 0;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Page> make_workshop_page(Book& book) {
    return std::make_unique<WorkshopPage>(book);
}

} // namespace oddjobs
