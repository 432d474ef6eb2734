#include "oddjobs/jobs/bag_drop/view/wording.hpp"

#include "oddjobs/jobs/bag_drop/board/chapters.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Button;
using benday::key_for;
using benday::Locale;

struct Naming {
    std::string_view name;
    std::string_view icon;
};

/// In the order of `Kind`.
constexpr std::array<Naming, kind_count> namings{{{"floor", "eraser"},
                                                  {"belt", "belt"},
                                                  {"feeder", ""},
                                                  {"flight", "plane"},
                                                  {"switch", "switch"},
                                                  {"flip", "flip"},
                                                  {"count", "count"},
                                                  {"beam", "beam"},
                                                  {"pad", "pad"},
                                                  {"scan", "bag_drop/red_scanner"},
                                                  {"tag", "bag_drop/blue_tagger"},
                                                  {"plate", "bag_drop/plate"},
                                                  {"wired", "bag_drop/wired_gate"},
                                                  {"delay", "bag_drop/stopwatch"},
                                                  {"cross", "bag_drop/crossing"},
                                                  {"second_feeder", "bag_drop/second_feeder"},
                                                  {"order", "bag_drop/order"},
                                                  {"aim", "bag_drop/aimed"},
                                                  {"dock", "bag_drop/dock"}}};

/// The troubles that start with a wave, or else a word on combos.
std::string wave_tip(const Locale& locale, const Rush& rush) {
    const auto& days = rush.tuning().first_days;
    const auto newest =
        static_cast<std::size_t>(std::ranges::find(days, rush.terms().wave) - days.begin());
    return locale.text(newest < days.size() ? key_for("RUSH_", hazard_names.at(newest))
                                            : "RUSH_FASTER");
}

} // namespace

std::string key_of(Kind kind) {
    return key_for("PIECE_", name_of(kind));
}

std::string_view name_of(Kind kind) {
    return namings.at(static_cast<std::size_t>(kind)).name;
}

std::string_view icon_of(Kind kind) {
    return namings.at(static_cast<std::size_t>(kind)).icon;
}

std::string_view gift_icon(int gift) {
    constexpr std::array<std::string_view, 3> icons{"bag_drop/skis", "bag_drop/spark", "swap"};
    return icons.at(gift);
}

std::string level_title(const Locale& locale, int index) {
    return std::to_string(index + 1) + ". " +
           locale.text(key_for("PUZZLE_", level_names.at(index)));
}

std::string title_of(const Locale& locale, const State& state, const benday::Options& options) {
    if (state.rush) {
        return locale.text(options.mode == "rush" ? "RUSH_DAY" : key_for("WAY_", options.mode),
                           {{"DAY", options.difficulty}});
    }
    if (const std::optional<int> index = level_index(options.place)) {
        return level_title(locale, *index);
    }
    if (options.place == benday::own_place) {
        const std::string& name = state.board().sheet().name;
        return name.empty() ? locale.text("BAGS_UNNAMED") : name;
    }
    return locale.text(options.place == "daily" ? "BAGS_DAILY" : "BAGS_MADE",
                       {{"DIFFICULTY", options.difficulty}});
}

std::string tip_for(const Locale& locale, const State& state, const benday::Options& options) {
    if (state.rush) {
        return state.rush->terms().wave > 0 ? wave_tip(locale, *state.rush) : "";
    }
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

std::vector<benday::LabelPart> controls_for(const Locale& locale, const State& state,
                                            const benday::ButtonNames& names) {
    const bool is_built = state.puzzle && state.puzzle->is_built();
    if (names.is_mouse) {
        return {
            {.key = names[Button::use], .text = locale.text(is_built ? "BAGS_LAY" : "BAGS_TURN")},
            {.key = names[Button::next], .text = locale.text("TOOL_ZOOM")}};
    }
    std::vector<benday::LabelPart> lines{
        {.key = names.stick, .text = locale.text(is_built ? "BAGS_MOVE" : "BAGS_PICK")}};
    const auto add = [&](Button button, std::string_view key) {
        lines.push_back({.key = names[button], .text = locale.text(key)});
    };
    add(Button::use, is_built ? "BAGS_LAY" : "BAGS_TURN");
    if (state.rush) {
        add(Button::attack, "BAGS_MEND");
        return lines;
    }
    const auto counts = [](const auto& entry) {
        return entry.second.kind == Kind::count_gate;
    };
    if (is_built) {
        add(Button::next, "BAGS_NEXT_PIECE");
    } else if (std::ranges::any_of(state.board().sheet().pieces, counts)) {
        add(Button::attack, "BAGS_RAISE");
    }
    add(Button::dash, "TOOL_GO");
    add(Button::special, is_built ? "EDITOR_ERASE" : "TOOL_HINT");
    add(Button::prev, "TOOL_UNDO");
    return lines;
}

} // namespace oddjobs::bag_drop
