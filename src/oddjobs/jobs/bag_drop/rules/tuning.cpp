#include "oddjobs/jobs/bag_drop/rules/tuning.hpp"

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

Tuning load_tuning(std::span<const std::filesystem::path> files) {
    benday::TuningReader reader(files);
    Tuning tuning{.lives = reader.whole("rush.lives", 1, 20),
                  .patience_ticks = reader.ticks("rush.patience", 15, 300)};
    for (std::size_t grade = 0; grade < tuning.grades.size(); ++grade) {
        tuning.grades.at(grade) = read_grade(reader, grade + 1);
    }
    reader.refuse_unread();
    tuning.hash = reader.hash();
    return tuning;
}

} // namespace oddjobs::bag_drop
