#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/book/workshop/rows_page.hpp"
#include "oddjobs/career/job_career.hpp"
#include "oddjobs/career/save_keys.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::Report;

/// The keys of the save's objects that the editor lists. The first stands for its top level.
std::vector<std::string_view> save_parts() {
    std::vector<std::string_view> parts{""};
    for (const JobModule& job : job_modules()) {
        parts.push_back(job.career().save.key);
    }
    parts.emplace_back("crew");
    return parts;
}

std::string as_typed(const Report& value) {
    const auto* text = std::get_if<std::string>(&value.value());
    return text != nullptr ? *text : value.json();
}

/// Changes the saved progress, through the same checks as the game.
class SavePage : public RowsPage {
public:
    explicit SavePage(Book& book) : RowsPage(book) {
        if (const JobModule* job = first_job_with(&JobPages::save_editor)) {
            own_part_ = job->pages().save_editor;
            own_names_ = own_part_->section_names(book.locale());
        }
    }

    std::string first_focus() const override {
        return "section";
    }

    void advance() override {
        ++ticks_;
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text("SAVE_EDITOR_TITLE"));
        const auto step_section = [this](int step) {
            section_ = stepped(section_, step, own_names_.size() + parts_.size());
            relist();
        };
        pen.stepper(on_page(left_page, {0, 56}, {532, 39}), pen.text("WORKSHOP_SECTION"),
                    section_name(), {.id = "section", .step = step_section}, 0.3f);
        pen.live_panel(on_page(left_page, {0, 112}, {532, 334}), palette::road,
                       [this](const benday::Frame& frame) {
                           if (own_part_ != nullptr) {
                               own_part_->draw(context(), frame,
                                               static_cast<float>(ticks_) *
                                                   benday::seconds_per_tick);
                           }
                       });
        draw_explanation(pen,
                         pen.text(part_number() < 0 ? "SAVE_EDITOR_NOTE" : "SAVE_EDITOR_KEYS"));
    }

private:
    /// Below 0 in one of a job's own sections, which come first.
    int part_number() const {
        return section_ - static_cast<int>(own_names_.size());
    }

    std::string section_name() const {
        if (part_number() < 0) {
            return own_names_.at(section_);
        }
        return book().locale().text(part_number() == 0
                                        ? "SAVE_EDITOR_GENERAL"
                                        : key_for("SHEET_", parts_.at(part_number())));
    }

    std::vector<EditorRow> list_rows() override {
        return part_number() < 0 ? own_part_->rows(context(), section_)
                                 : value_rows(parts_.at(part_number()));
    }

    std::vector<EditorRow> value_rows(std::string_view part) const {
        Report document;
        profile().save->write(document);
        std::vector<EditorRow> rows;
        for (const Report::Field& field : save_keys(document)) {
            const std::string& key = field.name;
            const std::size_t dot = key.find('.');
            const bool is_plain = !std::holds_alternative<Report::List>(field.report.value()) &&
                                  field.report.json() != "null";
            if (is_plain && (dot == std::string::npos ? "" : key.substr(0, dot)) == part) {
                rows.push_back(row_for(key, field.report));
            }
        }
        return rows;
    }

    EditorRow row_for(const std::string& key, const Report& value) const {
        EditorRow row{.id = key,
                      .label = key.substr(key.find('.') + 1),
                      .value = as_typed(value),
                      .note = key,
                      .take = [this, key](const std::string& typed) {
                          set(key, typed);
                      }};
        if (const auto* flag = std::get_if<bool>(&value.value())) {
            row.step = [take = row.take, is_on = *flag](int /*way*/) {
                take(is_on ? "false" : "true");
            };
        } else if (const auto* number = std::get_if<std::int64_t>(&value.value())) {
            const int notch = key.ends_with("money") || key.ends_with("cash") ? 100 : 1;
            row.step = [take = row.take, now = *number, notch](int way) {
                take(std::to_string(
                    std::max<std::int64_t>(now + static_cast<std::int64_t>(way) * notch, 0)));
            };
        }
        return row;
    }

    void set(const std::string& key, const std::string& typed) const {
        profile().save.change([key, typed](Save& save) {
            Report document;
            save.write(document);
            set_save_key(document, key, typed);
            save = Save::read(benday::Entry(document));
        });
    }

    const SaveEditorPart* own_part_ = nullptr;
    std::vector<std::string> own_names_;
    std::vector<std::string_view> parts_ = save_parts();
    int section_ = 0;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Page> make_save_page(Book& book) {
    return std::make_unique<SavePage>(book);
}

} // namespace oddjobs
