#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/book/workshop/rows_page.hpp"
#include "oddjobs/book/workshop/tuning_sheet.hpp"
#include "oddjobs/screens/reel.hpp"

namespace oddjobs {
namespace {

std::string unquoted(std::string literal) {
    std::erase_if(literal,
                  [](char letter) { return letter == '"' || letter == '[' || letter == ']'; });
    return literal;
}

/// Changes a job's numbers or a look, in the player's own files.
class TuningPage : public RowsPage {
public:
    explicit TuningPage(Book& book) : RowsPage(book) {
        open_sheet(0);
    }

    std::string first_focus() const override {
        return "sheet";
    }

    void advance() override {
        // The preview starts again once the values have rested, since a level takes a while to
        // make.
        constexpr int resting_ticks = 30;
        if (++ticks_unchanged_ == resting_ticks) {
            const benday::Job& job = job_to_show();
            benday::Options options = default_options(job.facts());
            options.seed = "maple";
            reel_.emplace(job, Reel::Settings{options});
        }
        if (reel_) {
            advance_reel(*reel_);
        }
    }

    void draw_left(Pen& pen) override {
        const std::vector<std::string_view> names = tuning_sheet_names();
        const std::vector<std::string> sections =
            sheet_ ? sheet_->sections() : std::vector<std::string>{""};
        pen.heading(left_page, pen.text("TUNING_TITLE"));
        pen.stepper(on_page(left_page, {0, 56}, {532, 39}), pen.text("TUNING_SHEET"),
                    pen.text(key_for("SHEET_", names.at(number_))),
                    {.id = "sheet",
                     .step =
                         [this, names](int step) {
                             open_sheet(stepped(number_, step, names.size()));
                         }},
                    0.3f);
        const auto step_section = [this, count = sections.size()](int step) {
            section_ = stepped(section_, step, count);
            relist();
        };
        pen.stepper(on_page(left_page, {0, 110}, {532, 39}), pen.text("WORKSHOP_SECTION"),
                    sections.at(section_), {.id = "section", .step = step_section}, 0.3f);
        pen.live_panel(on_page(left_page, {0, 166}, {532, 280}), palette::road,
                       [this](const benday::Frame& frame) {
                           if (reel_) {
                               reel_->draw(frame);
                           }
                       });
        draw_explanation(
            pen, pen.text("TUNING_NOTE", {{"FILE", sheet_ ? sheet_->file().string() : ""}}));
    }

private:
    std::vector<EditorRow> list_rows() override {
        std::vector<EditorRow> rows;
        if (!sheet_) {
            return rows;
        }
        for (const std::string& key : sheet_->keys_in(sheet_->sections().at(section_))) {
            const std::string usual = sheet_->usual_value(key);
            EditorRow row{.id = key,
                          .label = key.substr(key.rfind('.') + 1),
                          .value = unquoted(sheet_->value(key)),
                          .note = note_on(key),
                          .is_changed = sheet_->value(key) != usual,
                          .take = [this, key](const std::string& typed) {
                              set(key, typed);
                          }};
            if (sheet_->stepped(key, 1)) {
                row.step = [this, key](int step) {
                    set(key, sheet_->stepped(key, step).value_or(""));
                };
            }
            if (row.is_changed) {
                row.reset = [this, key, usual] {
                    set(key, usual);
                };
            }
            rows.push_back(std::move(row));
        }
        return rows;
    }

    std::string note_on(const std::string& key) const {
        const std::string usual = book().locale().text(
            "TUNING_ROW", {{"KEY", key}, {"USUAL", unquoted(sheet_->usual_value(key))}});
        const std::string explanation = sheet_->explanation(key);
        return explanation.empty() ? usual : usual + ": " + explanation;
    }

    void open_sheet(int number) {
        number_ = number;
        section_ = 0;
        ticks_unchanged_ = 0;
        sheet_.reset();
        relist();
        attempt([&] {
            sheet_ =
                std::make_unique<TuningSheet>(profile().folders, tuning_sheet_names().at(number));
        });
    }

    void set(const std::string& key, const std::string& typed) {
        sheet_->set(key, typed);
        if (sheet_->is_look()) {
            stage().load_looks(profile().folders);
        } else {
            context().reload_tuning();
            ticks_unchanged_ = 0;
        }
    }

    const benday::Job& job_to_show() const {
        const std::string_view name = tuning_sheet_names().at(number_);
        const auto is_meant = [name](const JobModule& job) {
            return job.facts().name == name || job.pages().look == name;
        };
        const std::span<const JobModule> jobs = job_modules();
        const auto found = std::ranges::find_if(jobs, is_meant);
        return context().jobs.named((found == jobs.end() ? jobs.front() : *found).facts().name);
    }

    /// Numbers that are each allowed may still leave no level that the bots can win.
    void advance_reel(Reel& reel) {
        reel.advance();
        if (!reel.trouble().empty()) {
            book().tell({book().locale().text("TUNING_UNPLAYABLE"), reel.trouble()});
            reel_.reset();
        }
    }

    int number_ = 0;
    int section_ = 0;
    std::unique_ptr<TuningSheet> sheet_; ///< Null if the player's file is at fault.
    int ticks_unchanged_ = 0;
    std::optional<Reel> reel_;
};

} // namespace

std::unique_ptr<Page> make_tuning_page(Book& book) {
    return std::make_unique<TuningPage>(book);
}

} // namespace oddjobs
