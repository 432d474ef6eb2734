#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/town/street_map.hpp"
#include "oddjobs/profile/own_files.hpp"
#include "oddjobs/shell/book/book.hpp"

#include <map>

namespace oddjobs {
namespace {

namespace fs = std::filesystem;

constexpr int maps_on_a_page = 10;

/// A map that is at fault says so when it is opened.
std::string name_of_map(const fs::path& file) {
    try {
        const std::string name = bin_day::read_map(file).name;
        return name.empty() ? file.stem().string() : name;
    } catch (const benday::Error&) {
        return file.filename().string();
    }
}

/// The way to the editors, and the player's own maps.
class WorkshopSpread : public Spread {
public:
    explicit WorkshopSpread(Book& book) : Spread(book) {
        list_maps();
    }

    std::string first_focus() const override {
        return "roads";
    }

    void advance() override {
        // The road builder, or another program, may have saved one.
        if (++ticks_ % (benday::ticks_per_second / 4) == 0) {
            list_maps();
        }
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text("WORKSHOP_TITLE"));
        float top = 66;
        const auto add_door = [&](const std::string& name, std::string_view icon, Colour fill,
                                  std::function<void()> press) {
            const Rect area = on_page(left_page, {0, top}, {532, 104});
            pen.enlist(area, {.id = name, .press = std::move(press)});
            pen.canvas.card(area, {.fill = fill, .border = 4, .shadow = 0});
            pen.canvas.icon(icon, area.corner + vec2{478, 52}, 76);
            pen.caption(area, pen.text(key_for("", name) + "_TITLE"));
            pen.paragraph({area.corner + vec2{14, 44}, {416, 54}},
                          pen.text(key_for("", name) + "_BLURB"), 20);
            top += 124;
        };
        add_door("roads", "bins", palette::lawn, [this] { edit(std::nullopt); });
        add_door("puzzle_editor", "bag_drop", palette::glass,
                 [this] { book().doors().edit_puzzle({}); });
        add_door("save_editor", "piggy_bank", palette::walls[4],
                 [this] { book().turn_to(make_save_spread); });
        add_door("tuning", "lever", palette::walls[0],
                 [this] { book().turn_to(make_tuning_spread); });
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        pen.heading(right_page, pen.text("ROADS_OWN"));
        if (maps_.empty()) {
            pen.paragraph(on_page(right_page, {0, 66}, {532, 280}), pen.text("ROADS_NONE"), 20);
        }
        const int pages =
            std::max((static_cast<int>(maps_.size()) + maps_on_a_page - 1) / maps_on_a_page, 1);
        page_ = std::min(page_, pages - 1);
        for (int place = 0;
             place < maps_on_a_page && page_ * maps_on_a_page + place < std::ssize(maps_);
             ++place) {
            const fs::path& file = maps_[page_ * maps_on_a_page + place];
            const vec2 corner = vec2{benday::ivec2{place % 2, place / 2}} * vec2{276, 56};
            pen.button(on_page(right_page, corner + vec2{0, 66}, {256, 42}), names_.at(file),
                       palette::white, {.id = file.filename().string(), .press = [this, file] {
                                            edit(file);
                                        }});
        }
        if (pages > 1) {
            pen.stepper(on_page(right_page, {276, 348}, {256, 40}), pen.text("GALLERY_SHEET"),
                        std::to_string(page_ + 1) + "/" + std::to_string(pages),
                        {.id = "page", .step = [this, pages](int step) {
                             page_ = stepped(page_, step, pages);
                         }});
        }
        pen.note(on_page(right_page, {0, 406}, {532, 92}), pen.text("WORKSHOP_DEBUG_NOTE"), 20);
        pen.note(on_page(right_page, {0, 518}, {532, 92}), pen.text("WORKSHOP_MODELS_NOTE"), 20);
    }

private:
    void list_maps() {
        maps_ = own_files(desk().folders.profile / "maps", bin_day::map_endings);
        for (const fs::path& file : maps_) {
            names_[file] = name_of_map(file);
        }
    }

    void edit(const std::optional<fs::path>& file) const {
        try {
            book().turn_to([&](Book& opened) { return make_roads_spread(opened, file); });
        } catch (const benday::Error& problem) {
            book().tell({book().locale().text("TROUBLE_NOT_LOADED"), problem.what()});
        }
    }

    std::vector<fs::path> maps_;
    std::map<fs::path, std::string> names_;
    int page_ = 0;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Spread> make_workshop_spread(Book& book) {
    return std::make_unique<WorkshopSpread>(book);
}

} // namespace oddjobs
