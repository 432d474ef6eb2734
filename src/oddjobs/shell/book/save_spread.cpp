#include "oddjobs/art/palette.hpp"
#include "oddjobs/career/save_keys.hpp"
#include "oddjobs/profile/seat_names.hpp"
#include "oddjobs/shell/book/rows_spread.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::Report;
using bin_day::Gear;

/// After the truck's gear and each seat's come these parts of the save. The first is its top level.
constexpr int gear_sections = 1 + benday::most_seats;
constexpr std::array<std::string_view, 7> parts{
    "", "bin_day", "sundae_drive", "bag_drop", "dust_up", "wobble_league", "crew"};

/// `section` 0 is the truck's, and the seats' follow.
Gear& gear_in(Run& run, int section) {
    return section == 0 ? run.extras.truck : run.extras.crew.at(section - 1);
}

Gear with_count(const Gear& gear, bin_day::PowerUp power_up, int count) {
    Gear changed;
    for (const bin_day::PowerUpFacts& each : bin_day::power_ups) {
        for (int left = each.which == power_up ? count : gear.count(each.which); left > 0; --left) {
            changed.add(each.which);
        }
    }
    return changed;
}

std::string as_typed(const Report& value) {
    const auto* text = std::get_if<std::string>(&value.value());
    return text != nullptr ? *text : value.json();
}

/// Changes the saved progress, through the same checks as the game.
class SaveSpread : public RowsSpread {
public:
    using RowsSpread::RowsSpread;

    std::string first_focus() const override {
        return "section";
    }

    void advance() override {
        ++ticks_;
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text("SAVE_EDITOR_TITLE"));
        const auto step_section = [this](int step) {
            section_ = stepped(section_, step, gear_sections + parts.size());
            relist();
        };
        pen.stepper(on_page(left_page, {0, 56}, {532, 39}), pen.text("WORKSHOP_SECTION"),
                    section_name(), {.id = "section", .step = step_section}, 0.3f);
        pen.live_panel(on_page(left_page, {0, 112}, {532, 334}), palette::road,
                       [this](const benday::Frame& frame) {
                           desk().studio.draw_showroom(frame, party_in(*desk().save),
                                                       static_cast<float>(ticks_) *
                                                           benday::seconds_per_tick);
                       });
        draw_explanation(
            pen, pen.text(section_ < gear_sections ? "SAVE_EDITOR_NOTE" : "SAVE_EDITOR_KEYS"));
    }

private:
    std::string section_name() const {
        const benday::Locale& locale = book().locale();
        if (section_ >= gear_sections) {
            return locale.text(section_ == gear_sections
                                   ? "SAVE_EDITOR_GENERAL"
                                   : key_for("SHEET_", parts.at(section_ - gear_sections)));
        }
        return section_ == 0
                   ? locale.text("SAVE_EDITOR_LORRY")
                   : locale.text("SAVE_EDITOR_SEAT", {{"NAME", seat_name(locale, section_ - 1)}});
    }

    std::vector<Row> list_rows() override {
        return section_ < gear_sections ? gear_rows()
                                        : value_rows(parts.at(section_ - gear_sections));
    }

    /// Gear belongs to a run, so giving some starts one if there is none.
    std::vector<Row> gear_rows() const {
        Run run = desk().save->bin_day.run.value_or(Run{.seed = desk().new_seed()});
        std::vector<Row> rows;
        for (const bin_day::PowerUpFacts& facts : bin_day::power_ups) {
            const int count = gear_in(run, section_).count(facts.which);
            const auto step = [this, run, facts, count](int way) {
                desk().save.change([run, facts, section = section_,
                                    wanted = stepped(count, way, facts.most + 1)](Save& save) {
                    Run changed = save.bin_day.run.value_or(run);
                    gear_in(changed, section) =
                        with_count(gear_in(changed, section), facts.which, wanted);
                    save.bin_day.run = changed;
                });
            };
            const std::string key = key_for("GEAR_", facts.name);
            if (facts.is_personal == (section_ > 0)) {
                rows.push_back({.id = std::string(facts.name),
                                .label = book().locale().text(key),
                                .value = std::to_string(count) + " / " + std::to_string(facts.most),
                                .note = book().locale().text(key + "_NOTE"),
                                .is_changed = count > 0,
                                .step = step});
            }
        }
        return rows;
    }

    std::vector<Row> value_rows(std::string_view part) const {
        Report document;
        desk().save->write(document);
        std::vector<Row> rows;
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

    Row row_for(const std::string& key, const Report& value) const {
        Row row{.id = key,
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
            const int notch = key.ends_with("money") ? 100 : 1;
            row.step = [take = row.take, now = *number, notch](int way) {
                take(std::to_string(
                    std::max<std::int64_t>(now + static_cast<std::int64_t>(way) * notch, 0)));
            };
        }
        return row;
    }

    void set(const std::string& key, const std::string& typed) const {
        desk().save.change([key, typed](Save& save) {
            Report document;
            save.write(document);
            set_save_key(document, key, typed);
            save = Save::read(benday::Entry(document));
        });
    }

    int section_ = 0;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Spread> make_save_spread(Book& book) {
    return std::make_unique<SaveSpread>(book);
}

} // namespace oddjobs
