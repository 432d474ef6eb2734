#include "oddjobs/jobs/bag_drop/editor/finding_view.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/wording.hpp"

namespace oddjobs::bag_drop {
namespace {

using benday::LabelPart;
using benday::Locale;

/// In the order of `Fault::Cause`.
constexpr std::array<std::string_view, 13> fault_keys{
    "FAULT_NO_FEEDER", "FAULT_SECOND_FEEDER",    "FAULT_SECOND_PAD", "FAULT_NO_PAD", "FAULT_GATES",
    "FAULT_NO_BAGS",   "FAULT_NO_SECOND_FEEDER", "FAULT_NO_DOCK",    "FAULT_DOCKS",  "FAULT_ORDERS",
    "FAULT_FIXED",     "FAULT_NOT_IN_TRAY",      "FAULT_TRAY"};

/// The first few. All are marked on the board.
std::string cell_list(const Sheet& sheet, const std::vector<Tile>& tiles) {
    constexpr std::size_t most_named = 2;
    std::string list;
    for (std::size_t index = 0; index < std::min(tiles.size(), most_named); ++index) {
        list += (index == 0 ? "" : ", ") + sheet.name_of(tiles[index]);
    }
    return tiles.size() > most_named ? list + "…" : list;
}

std::vector<LabelPart> parts_for(const Locale& locale, const Sheet& sheet, const Finding& finding) {
    if (finding.fault) {
        return {{.text = fault_text(locale, sheet, *finding.fault)}};
    }
    if (!finding.verdict) {
        return {{.text = locale.text("FINDING_TOO_LONG")}};
    }
    const Verdict& verdict = *finding.verdict;
    std::vector<LabelPart> parts{
        {.icon = verdict.solutions > 0 ? "star_won" : "star_lost",
         .text = locale.text(verdict.solutions > 0 ? "FINDING_SOLVABLE" : "FINDING_UNSOLVABLE",
                             {{"COUNT", std::to_string(verdict.solutions)},
                              {"SETTINGS", std::to_string(verdict.settings)}})}};
    if (!sheet.open.empty()) {
        parts.front().text =
            locale.text(verdict.solutions > 0 ? "FINDING_ANSWER" : "FINDING_NO_ANSWER",
                        {{"COUNT", static_cast<int>(sheet.laid().size())}});
    }
    if (finding.is_solved_at_start) {
        parts.push_back({.icon = "bulb", .text = locale.text("FINDING_SOLVED_AT_START")});
    }
    if (finding.failure && (sheet.open.empty() || !sheet.laid().empty())) {
        parts.push_back({.text = sheet.name_of(finding.failure->tile) + ": " +
                                 failure_text(locale, *finding.failure)});
    }
    if (!verdict.unused.empty()) {
        parts.push_back(
            {.icon = "question",
             .text = locale.text("FINDING_UNUSED", {{"CELLS", cell_list(sheet, verdict.unused)}})});
    }
    if (!verdict.bumps.empty()) {
        parts.push_back(
            {.icon = "bump",
             .text = locale.text("FINDING_BUMPS", {{"CELLS", cell_list(sheet, verdict.bumps)}})});
    }
    return parts;
}

Colour colour_for(const std::optional<Finding>& finding) {
    if (!finding || (!finding->fault && !finding->verdict)) {
        return palette::white;
    }
    if (!finding->verdict || finding->verdict->solutions == 0) {
        return palette::walls[4];
    }
    const bool is_flawed = finding->is_solved_at_start || !finding->verdict->unused.empty();
    return is_flawed ? palette::walls[3] : palette::mint;
}

} // namespace

bool is_blank(const Sheet& sheet) {
    return sheet.pieces.size() == 1 && sheet.open.empty() && !find_fault(sheet);
}

std::string fault_text(const Locale& locale, const Sheet& sheet, const Fault& fault) {
    return locale.text(
        fault_keys.at(static_cast<std::size_t>(fault.cause)),
        {{"CELL", sheet.name_of(fault.tile.value_or(Tile{}))}, {"MOST", most_gates}});
}

void draw_finding(const benday::Frame& frame, const Sheet& sheet,
                  const std::optional<Finding>& finding, const Rect& area) {
    Canvas& canvas = frame.canvas;
    const Colour fill = is_blank(sheet) ? palette::yellow : colour_for(finding);
    canvas.card({area.corner, area.size + vec2{4, 0}}, {.fill = fill, .shadow = 0});
    std::vector<LabelPart> parts{
        {.text = frame.locale.text(is_blank(sheet) ? "FINDING_BLANK" : "FINDING_THINKING")}};
    if (finding && !is_blank(sheet)) {
        parts = parts_for(frame.locale, sheet, *finding);
    }
    const float fit = std::min((area.size.x - 24) / row_width(canvas, parts), 1.0f);
    const Canvas::Scope placed =
        canvas.place({.at = {area.corner.x + 14, area.centre().y}, .scale = fit});
    draw_row(canvas, parts, {});
}

void mark_finding(const Easel& easel, const Finding& finding) {
    constexpr vec2 corner{0.36f, -0.36f};
    if (finding.fault && finding.fault->tile) {
        easel.stamp(*finding.fault->tile, {"ring", 1.4f, palette::red});
    }
    if (finding.failure) {
        easel.stamp(finding.failure->tile, {"ring", 0.8f, palette::red});
    }
    if (finding.verdict) {
        for (const Tile tile : finding.verdict->unused) {
            easel.stamp(vec2{tile} + corner, {"question", 0.6f});
        }
        for (const Tile tile : finding.verdict->bumps) {
            easel.stamp(vec2{tile} - corner, {"bump", 0.6f});
        }
    }
}

} // namespace oddjobs::bag_drop
