#include "oddjobs/jobs/bag_drop/view/hud/prompts.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/wording.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Button;
using benday::ButtonNames;
using benday::Frame;
using benday::LabelPart;
using benday::Locale;
using Parts = std::vector<LabelPart>;

constexpr std::array<std::string_view, 6> advice_keys{
    "", "BAGS_HINT_SHOWN", "BAGS_HINT_LAID", "BAGS_HINT_GO", "BAGS_HINT_NONE", "BAGS_TRAY_EMPTY"};

Parts about_gate(const Locale& locale, const Piece& piece, Gate gate, const ButtonNames& names) {
    const bool counts = piece.kind == Kind::count_gate;
    const std::string key =
        counts ? "BAGS_COUNTING" : key_of(piece.kind) + (has_number(piece) ? "_NOW" : "_NOTE");
    Parts parts{{.text = locale.text(key, {{"COUNT", gate.number}})}};
    if (names.is_mouse) {
        parts.push_back({.text = locale.text(counts ? "BAGS_CLICK_COUNT" : "BAGS_CLICK")});
        return parts;
    }
    parts.push_back({.key = names[Button::use],
                     .text = locale.text(piece.is_fork() ? "BAGS_TURN" : "BAGS_RAISE")});
    if (counts) {
        parts.push_back({.key = names[Button::attack], .text = locale.text("BAGS_RAISE")});
    }
    return parts;
}

Parts about_building(const Locale& locale, const Brush& brush, const Piece& there,
                     const ButtonNames& names) {
    const bool lays_machine = brush.mode == Brush::Mode::lay && brush.part.kind != Kind::belt;
    Parts parts;
    if (lays_machine) {
        parts.push_back({.text = locale.text(key_of(brush.part.kind) + "_NOTE")});
    }
    if (names.is_mouse) {
        const std::string_view laying = lays_machine ? "BAGS_CLICK_PLACE" : "BAGS_DRAG";
        parts.push_back(
            {.text = locale.text(brush.mode == Brush::Mode::erase ? "BRUSH_FLOOR" : laying)});
        return parts;
    }
    const std::string_view doing = lays_machine ? "EDITOR_PLACE" : "BAGS_HOLD_TO_LAY";
    parts.push_back(
        {.key = names[Button::use],
         .text = locale.text(brush.mode == Brush::Mode::erase ? "EDITOR_ERASE" : doing)});
    if (there.carries()) {
        parts.push_back({.key = names[Button::attack], .text = locale.text("EDITOR_ROTATE")});
        parts.push_back({.key = names[Button::special], .text = locale.text("EDITOR_ERASE")});
    }
    return parts;
}

bool is_on_hint(const Puzzle& puzzle, const Cursor& cursor) {
    return cursor.zone == Cursor::Zone::bar && puzzle.tools().at(cursor.slot) == Tool::hint;
}

Parts about_cursor(const Locale& locale, const Puzzle& puzzle, const Cursor& cursor,
                   const ButtonNames& names) {
    if (cursor.zone == Cursor::Zone::queue) {
        const std::string words = locale.text("BAGS_WAY", {{"BAG", cursor.bag + 1}});
        if (cursor.pinned == cursor.bag) {
            return {{.text = words}};
        }
        return {{.text = words},
                {.key = names.is_mouse ? "" : names[Button::use],
                 .text = locale.text(names.is_mouse ? "BAGS_WAY_CLICK" : "BAGS_WAY_PIN")}};
    }
    if (is_on_hint(puzzle, cursor)) {
        return {{.icon = "bulb", .text = locale.text("BAGS_HINT_COST")}};
    }
    if (cursor.zone == Cursor::Zone::bar) {
        return names.is_mouse ? Parts{} : Parts{{.text = locale.text("BAGS_TO_QUEUE")}};
    }
    const Board& board = puzzle.board();
    const Piece& piece = board.at(cursor.tile());
    const bool is_open = board.sheet().open.contains(cursor.tile());
    const bool sets_gates =
        cursor.brush.part.kind == Kind::belt && cursor.brush.mode == Brush::Mode::lay;
    if (const std::optional<int> gate = board.gate_at(cursor.tile());
        gate && (sets_gates || !is_open)) {
        Parts parts = about_gate(locale, piece, puzzle.planner().gates().at(*gate), names);
        if (is_open && piece.is_fork()) {
            parts.push_back({.text = locale.text("BAGS_LEAD_OUT")});
        }
        return parts;
    }
    return about_building(locale, cursor.brush, is_open ? piece : Piece{}, names);
}

Parts prompt_for(const Frame& frame, const State& state) {
    const Puzzle& puzzle = *state.puzzle;
    if (puzzle.advice() != Puzzle::Advice::none) {
        return {
            {.icon = "bulb",
             .text = frame.locale.text(advice_keys.at(static_cast<std::size_t>(puzzle.advice())))}};
    }
    for (std::size_t seat = 0;
         seat < state.cursors.size() && state.outcome == benday::Outcome::running; ++seat) {
        const std::optional<ButtonNames>& names = frame.people.at(seat);
        if (!names) {
            continue;
        }
        const Cursor& cursor = state.cursors[seat];
        if (!state.run() || cursor.zone == Cursor::Zone::queue || is_on_hint(puzzle, cursor)) {
            return about_cursor(frame.locale, puzzle, cursor, *names);
        }
        if (state.failure()) {
            return {{.text = frame.locale.text("BAGS_AFTER_FAILURE")}};
        }
        return names->is_mouse
                   ? Parts{{.text = frame.locale.text("BAGS_SLIDE")}}
                   : Parts{{.key = names->stick, .text = frame.locale.text("BAGS_WIND")}};
    }
    return {};
}

} // namespace

void draw_prompt(const Frame& frame, const State& state, const Rect& line) {
    const Parts parts = prompt_for(frame, state);
    if (parts.empty()) {
        return;
    }
    Canvas& canvas = frame.canvas;
    const float width = row_width(canvas, parts);
    const Canvas::Scope placed =
        canvas.place({.at = line.centre(), .scale = std::min(line.size.x / (width + 24), 1.0f)});
    canvas.card(benday::centred({}, {width + 24, line.size.y}),
                {.fill = palette::white, .border = 2.5f, .shadow = 0, .corner = 16});
    draw_row(canvas, parts, {-width / 2, 0});
}

void draw_bag_labels(const Frame& frame, const State& state, const Easel& easel) {
    const Failure* failure = state.settled_failure();
    if (!state.run() || (!failure && !state.puzzle->transport().is_paused())) {
        return;
    }
    std::vector<Rect> taken;
    const auto keep_clear = [&](vec2 point) {
        taken.push_back(benday::centred(easel.place(point), vec2{easel.tile}));
    };
    for (const Bag& bag : state.hall()->bags()) {
        const bool is_at_fault = failure != nullptr && failure->involves(bag.number);
        if (easel.shows(bag.pose.position)) {
            const vec2 badge = easel.place(bag.pose.position + vec2{0, 0.3f}) + vec2{0, 8};
            frame.canvas.card(benday::centred(badge, vec2{26}),
                              {.fill = is_at_fault ? palette::yellow : palette::white,
                               .border = 2.5f,
                               .shadow = 0,
                               .corner = 13});
            frame.canvas.text(std::to_string(bag.number + 1), badge, benday::Align::centre,
                              {.size = 18});
        }
        if (is_at_fault) {
            keep_clear(bag.pose.position);
            keep_clear(bag.leg.tile);
            keep_clear(bag.last_leg.tile);
        }
    }
    if (failure && easel.shows(failure->tile)) {
        keep_clear(failure->tile);
        const benday::Label label{{{.icon = "bump", .text = failure_text(frame.locale, *failure)}}};
        draw_label(frame.canvas, label, easel.place(vec2{failure->tile} - vec2{0, 0.45f}), taken);
    }
}

} // namespace oddjobs::bag_drop
