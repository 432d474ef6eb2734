#include "oddjobs/jobs/bag_drop/view/wording.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bag_drop/board/chapters.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Button;
using benday::key_for;
using benday::Locale;
using benday::Notice;

/// In the order of `Kind`.
constexpr std::array<std::string_view, 9> kind_names{"floor", "belt",  "feeder", "flight", "switch",
                                                     "flip",  "count", "beam",   "pad"};

bool has_kind(const Board& board, Kind kind) {
    return std::ranges::any_of(board.sheet().pieces,
                               [kind](const auto& entry) { return entry.second.kind == kind; });
}

Notice::Row star_row(const Locale& locale, std::string_view key, bool is_won,
                     std::string value = "") {
    return {is_won ? "star_won" : "star_lost", locale.text(key), std::move(value)};
}

Notice rush_summary(const Locale& locale, const State& state) {
    const Rush& rush = *state.rush;
    const std::string key = state.stars() > 0 ? "RUSH_WON" : "RUSH_LOST";
    const std::string aboard =
        std::to_string(std::min(rush.delivered(), rush.goal())) + "/" + std::to_string(rush.goal());
    return {.title = locale.text(key),
            .subtitle = locale.text(key + "_NOTE", {{"COUNT", rush.lost()}}),
            .rows = {star_row(locale, "RUSH_STAR_METER", state.stars() >= 1, aboard),
                     star_row(locale, "RUSH_STAR_FEW", state.stars() >= 2),
                     star_row(locale, "RUSH_STAR_NONE", state.stars() >= 3)}};
}

} // namespace

std::string key_of(Kind kind) {
    return key_for("PIECE_", icon_of(kind));
}

std::string_view icon_of(Kind kind) {
    return kind_names.at(static_cast<std::size_t>(kind));
}

std::string level_title(const Locale& locale, int index) {
    return std::to_string(index + 1) + ". " +
           locale.text(key_for("PUZZLE_", level_names.at(index)));
}

std::string title_of(const Locale& locale, const State& state, const benday::Options& options) {
    if (state.rush) {
        return locale.text("RUSH_DAY", {{"DAY", options.difficulty}});
    }
    if (const std::optional<int> index = level_index(options.place)) {
        return level_title(locale, *index);
    }
    if (options.place == benday::own_place) {
        const std::string& name = state.board->sheet().name;
        return name.empty() ? locale.text("BAGS_UNNAMED") : name;
    }
    return locale.text(options.place == "daily" ? "BAGS_DAILY" : "BAGS_MADE",
                       {{"DIFFICULTY", options.difficulty}});
}

std::string tip_for(const Locale& locale, const benday::Options& options) {
    const std::string key = key_for("PUZZLE_", options.place) + "_TIP";
    return locale.has(key) ? locale.text(key) : "";
}

std::string tool_text(const Locale& locale, Tool tool, int speed) {
    return locale.text(key_for("TOOL_", tool_names.at(static_cast<std::size_t>(tool))),
                       {{"SPEED", speed}});
}

std::string failure_text(const Locale& locale, const Failure& failure) {
    const bool is_bump = failure.mishap == Mishap::bumped;
    const int first = is_bump ? std::min(failure.bag, failure.other_bag) : failure.bag;
    return locale.text(
        key_for("MISHAP_", mishap_names.at(static_cast<std::size_t>(failure.mishap))),
        {{"BAG", first + 1}, {"OTHER", std::max(failure.bag, failure.other_bag) + 1}});
}

Notice briefing_for(const Locale& locale, const State& state, const benday::Options& options) {
    Notice notice{.title = title_of(locale, state, options),
                  .subtitle = locale.text(state.rush ? "RUSH_BRIEFING" : "BAG_DROP_GOAL")};
    if (state.rush) {
        notice.rows = {
            {"bag_drop", locale.text("RUSH_GOAL"), std::to_string(state.rush->goal())},
            {"bump", locale.text("RUSH_LIVES"), std::to_string(state.rush->lives())},
            {"sun", locale.text("RUSH_PATIENCE"),
             benday::minutes_and_seconds(state.rush->patience_ticks() / benday::ticks_per_second)}};
        return notice;
    }
    for (const Kind kind : {Kind::switch_gate, Kind::flip_gate, Kind::count_gate, Kind::teleport}) {
        if (has_kind(*state.board, kind)) {
            notice.rows.push_back(
                {std::string(icon_of(kind)), locale.text(key_of(kind) + "_NOTE")});
        }
    }
    return notice;
}

Notice summary_for(const Locale& locale, const State& state) {
    if (state.rush) {
        return rush_summary(locale, state);
    }
    if (const Failure* failure = state.failure()) {
        return {.title = locale.text("BAGS_LOST"), .subtitle = failure_text(locale, *failure)};
    }
    const Standing& standing = state.puzzle->standing();
    return {.title = locale.text("BAGS_WON"),
            .rows = {star_row(locale, "BAGS_STAR_ABOARD", true, std::to_string(state.delivered())),
                     star_row(locale, "BAGS_STAR_NO_HINT", standing.hints == 0),
                     star_row(locale, "BAGS_STAR_FIRST_TRY", standing.failures == 0)}};
}

std::vector<benday::LabelPart> controls_for(const Locale& locale, const State& state,
                                            const benday::ButtonNames& names) {
    if (names.is_mouse) {
        return {{.text = locale.text("BAGS_CLICK_GATES")}, {.text = locale.text("BAGS_WHEEL")}};
    }
    std::vector<benday::LabelPart> lines{
        {.key = names.stick, .text = locale.text("BAGS_PICK")},
        {.key = names[Button::use], .text = locale.text("BAGS_TURN")}};
    if (state.puzzle) {
        if (has_kind(*state.board, Kind::count_gate)) {
            lines.push_back({.key = names[Button::attack], .text = locale.text("BAGS_RAISE")});
        }
        lines.push_back({.key = names[Button::dash], .text = locale.text("TOOL_GO")});
        lines.push_back({.key = names[Button::special], .text = locale.text("TOOL_HINT")});
        lines.push_back({.key = names[Button::prev], .text = locale.text("TOOL_UNDO")});
    }
    return lines;
}

} // namespace oddjobs::bag_drop
