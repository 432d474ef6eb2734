#include "oddjobs/jobs/bag_drop/rules/rush/tuning.hpp"

#include "benday/core/tuning.hpp"
#include "oddjobs/jobs/bag_drop/board/piece.hpp"

#include <fmt/core.h>

namespace oddjobs::bag_drop {
namespace {

RushGrade read_grade(benday::TuningReader& reader, std::size_t difficulty) {
    const auto key = [difficulty](std::string_view name) {
        return fmt::format("difficulty.{}.{}", difficulty, name);
    };
    return {.flights = reader.whole(key("flights"), 2, hue_count),
            .goal = reader.whole(key("goal"), 1, 200),
            .first_gap_ticks = reader.ticks(key("first_gap"), 0.5f, 10),
            .last_gap_ticks = reader.ticks(key("last_gap"), 0.5f, 10)};
}

} // namespace

Hazards Tuning::hazards_on(int day) const {
    Hazards hazards;
    for (std::size_t hazard = 0; hazard < hazards.size(); ++hazard) {
        hazards[hazard] = first_days.at(hazard) <= day;
    }
    return hazards;
}

Tuning load_tuning(std::span<const std::filesystem::path> files) {
    benday::TuningReader reader(files);
    Tuning tuning{.lives = reader.whole("rush.lives", 1, 20),
                  .patience_ticks = reader.ticks("rush.patience", 15, 300),
                  .odd_bags = reader.whole("rush.odd_bags", 0, 100),
                  .breakdown_gap_ticks = reader.ticks("rush.breakdown_gap", 5, 600),
                  .change_gap_ticks = reader.ticks("rush.change_gap", 8, 600),
                  .hits = reader.whole("rush.hits", 1, 8),
                  .combo_step = reader.whole("rush.combo_step", 1, 50),
                  .top_combo = reader.whole("rush.top_combo", 1, 20),
                  .overtime = {.lives = reader.whole("overtime.lives", 1, 20),
                               .wave = reader.whole("overtime.wave", 4, 100),
                               .first_gap_ticks = reader.ticks("overtime.first_gap", 0.5f, 10),
                               .quickening = reader.whole("overtime.quickening", 0, 30)},
                  .versus = {.lives = reader.whole("versus.lives", 1, 10),
                             .goal = reader.whole("versus.goal", 1, 200),
                             .gap_ticks = reader.ticks("versus.gap", 0.5f, 10),
                             .run = reader.whole("versus.run", 1, 10)},
                  .musical = {.seconds = reader.whole("musical.seconds", 10, 120),
                              .gap_ticks = reader.ticks("musical.gap", 0.5f, 10),
                              .gremlin_ticks = reader.ticks("musical.gremlin_gap", 1, 30),
                              .hammer_ticks = reader.ticks("musical.hammer_rest", 0, 5)}};
    for (std::size_t seats = 1; seats <= tuning.spacings.size(); ++seats) {
        tuning.spacings.at(seats - 1) = reader.whole(fmt::format("spacing.{}", seats), 50, 300);
    }
    for (std::size_t hazard = 0; hazard < hazard_names.size(); ++hazard) {
        tuning.first_days.at(hazard) =
            reader.whole(fmt::format("first_day.{}", hazard_names.at(hazard)), 1, 99);
    }
    for (std::size_t grade = 0; grade < tuning.grades.size(); ++grade) {
        tuning.grades.at(grade) = read_grade(reader, grade + 1);
    }
    reader.refuse_unread();
    tuning.hash = reader.hash();
    return tuning;
}

} // namespace oddjobs::bag_drop
