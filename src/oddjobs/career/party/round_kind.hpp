#pragma once

#include "benday/core/random.hpp"
#include "oddjobs/career/chronicle.hpp"

namespace oddjobs {

struct Save;

/// Who plays against whom.
enum class LineUp { each, pairs, solo };
constexpr std::array<std::string_view, 3> line_up_names{"each", "pairs", "solo"};

/// One of the short games that a party night draws from. Its keys in the locale are ROUND_ and its
/// name, and the same with _GOAL, _HOW and _DONE.
struct RoundKind {
    using Measure = BySeat (*)(const benday::Game& game);

    std::string_view name;
    LineUp line_up = LineUp::each;
    std::string_view icon;
    std::string_view mode;  ///< If not the job's first.
    std::string_view twist; ///< If any.

    // A seat's own count is of a highlight, or by a function, or else it is its `Result::credits`.
    std::string_view counts;
    Measure own_count = nullptr;

    /// How each seat's team stands, where the job decides the winner and no sum of counts does.
    Measure team_score = nullptr;

    /// Whether the job's own score would only mislead.
    bool hides_score = false;
    /// Whether the party must keep the time, since its mode shows no clock.
    bool is_whistled = false;

    std::string_view job; ///< `all_round_kinds` fills it in.
};

/// What a job may use to shape one of its rounds.
struct RoundSetting {
    const RoundKind& kind;
    const Save& save;
    benday::Random& random;
};

/// The rounds of each job in turn.
const std::vector<RoundKind>& all_round_kinds();
std::vector<std::string_view> round_kind_names();

} // namespace oddjobs
