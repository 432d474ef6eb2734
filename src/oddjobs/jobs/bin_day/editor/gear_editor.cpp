#include "oddjobs/jobs/bin_day/editor/gear_editor.hpp"

#include "oddjobs/jobs/bin_day/pages/showroom.hpp"
#include "oddjobs/profile/seat_names.hpp"

namespace oddjobs::bin_day {
namespace {

/// `section` 0 is the truck's, and the seats' follow.
Gear& gear_in(Run& run, int section) {
    return section == 0 ? run.extras.truck : run.extras.crew.at(section - 1);
}

Gear with_count(const Gear& gear, PowerUp power_up, int count) {
    Gear changed;
    for (const PowerUpFacts& each : power_ups) {
        for (int left = each.which == power_up ? count : gear.count(each.which); left > 0; --left) {
            changed.add(each.which);
        }
    }
    return changed;
}

std::vector<std::string> gear_section_names(const benday::Locale& locale) {
    std::vector<std::string> names{locale.text("SAVE_EDITOR_LORRY")};
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        names.push_back(locale.text("SAVE_EDITOR_SEAT", {{"NAME", person_name(locale, {}, seat)}}));
    }
    return names;
}

/// Gear belongs to a run, so giving some starts one if there is none.
std::vector<EditorRow> gear_rows(Context& context, int section) {
    Run run = context.profile.save->section<Career>().run.value_or(
        Run{.seed = context.profile.new_seed()});
    std::vector<EditorRow> rows;
    for (const PowerUpFacts& facts : power_ups) {
        const int count = gear_in(run, section).count(facts.which);
        const auto step = [&context, section, run, facts, count](int way) {
            context.profile.save.change(
                [run, facts, section, wanted = stepped(count, way, facts.most + 1)](Save& save) {
                    Run changed = save.section<Career>().run.value_or(run);
                    gear_in(changed, section) =
                        with_count(gear_in(changed, section), facts.which, wanted);
                    save.section<Career>().run = changed;
                });
        };
        const std::string key = key_for("GEAR_", facts.name);
        if (facts.is_personal == (section > 0)) {
            rows.push_back({.id = std::string(facts.name),
                            .label = context.stage.locale().text(key),
                            .value = std::to_string(count) + " / " + std::to_string(facts.most),
                            .note = context.stage.locale().text(key + "_NOTE"),
                            .is_changed = count > 0,
                            .step = step});
        }
    }
    return rows;
}

void draw_gear(Context& context, const benday::Frame& frame, float seconds) {
    context.kept.get<Showroom>().draw(context.studio, frame, party_in(context), seconds);
}

} // namespace

const SaveEditorPart& gear_editor() {
    static const SaveEditorPart part{gear_section_names, gear_rows, draw_gear};
    return part;
}

} // namespace oddjobs::bin_day
