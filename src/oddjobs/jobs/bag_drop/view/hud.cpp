#include "oddjobs/jobs/bag_drop/view/hud.hpp"

#include "benday/ui/focus.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/piece_art.hpp"
#include "oddjobs/jobs/bag_drop/view/queue_card.hpp"
#include "oddjobs/jobs/bag_drop/view/wording.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Align;
using benday::centred;
using benday::Frame;

constexpr float margin = 24;
constexpr vec2 slot_size{104, 62};
constexpr float slot_spacing = slot_size.x + 13;
constexpr float bar_width = slot_count * slot_spacing;

/// The shell's pause button has the top right corner.
constexpr float corner_room = 84;

float queue_width(vec2 canvas) {
    return canvas.x - bar_width - 2 * margin - 10;
}

/// What each person presses for a button. A cap that several share is there once.
std::vector<benday::LabelPart> caps_for(const Frame& frame, benday::Button button) {
    std::vector<benday::LabelPart> caps;
    for (const std::optional<benday::ButtonNames>& names : frame.people) {
        if (names && !names->is_mouse &&
            std::ranges::count(caps, (*names)[button], &benday::LabelPart::key) == 0) {
            caps.push_back({.key = (*names)[button]});
        }
    }
    return caps;
}

} // namespace

Hud::Hud(const State& state, const benday::Options& options) : state_(state), options_(options) {}

void Hud::advance() {
    if (const Rush* rush = state_.rush.get()) {
        const float full = static_cast<float>(rush->delivered()) / static_cast<float>(rush->goal());
        filled_ = glm::mix(filled_, std::min(full, 1.0f), 0.15f);
        lives_.follow(rush->lost());
        return;
    }
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        const Tool tool = state_.puzzle->tools().at(slot);
        slots_.at(slot).follow(tool == Tool::speed ? state_.puzzle->speed()
                                                   : static_cast<int>(tool));
    }
}

Rect Hud::room(vec2 canvas) const {
    if (state_.rush) {
        return {{margin, 88}, canvas - vec2{2 * margin, 88 + 20}};
    }
    constexpr float top = 100;
    constexpr float prompt_height = 46;
    const float bottom =
        margin + prompt_height + queue_size(state_.board->bags().size(), queue_width(canvas)).y;
    return {{margin, top}, canvas - vec2{2 * margin, top + bottom}};
}

void Hud::draw(const Frame& frame) {
    const vec2 canvas = frame.canvas.size();
    draw_title(frame);
    if (state_.rush) {
        draw_meter(frame, *state_.rush);
        return;
    }
    draw_queue(frame, state_, {margin, canvas.y - margin}, queue_width(canvas));
    for (int slot = 0; slot < slot_count; ++slot) {
        draw_slot(frame, slot);
    }
}

std::optional<int> Hud::slot_at(vec2 pixel) const {
    return benday::target_at(slot_pixels_, pixel);
}

void Hud::draw_title(const Frame& frame) const {
    Canvas& canvas = frame.canvas;
    const std::string title = title_of(frame.locale, state_, options_);
    const benday::Lettering lettering{.size = 30, .room = canvas.size().x * 0.3f};
    const vec2 size{canvas.measure(title, lettering).x + 36, 54};
    {
        const Canvas::Scope tilted = canvas.place({.at = {margin, 22}, .tilt = -1.5f});
        canvas.card({.size = size});
        canvas.text(title, size / 2.0f, Align::centre, lettering);
    }
    const std::string tip = tip_for(frame.locale, options_);
    if (!tip.empty()) {
        const float left = size.x + 2 * margin;
        const benday::Lettering small{
            .size = 20, .room = canvas.size().x - left - corner_room - 28, .lines = 3};
        const vec2 room = canvas.measure(tip, small) + vec2{28, 16};
        const Rect card{{left, std::max(46 - room.y / 2, 8.0f)}, room};
        canvas.card(card, {.fill = palette::yellow, .shadow = 4});
        canvas.text(tip, card.centre(), Align::centre, small);
    }
}

void Hud::draw_slot(const Frame& frame, int slot) {
    Canvas& canvas = frame.canvas;
    const Puzzle& puzzle = *state_.puzzle;
    const Tool tool = puzzle.tools().at(slot);
    const vec2 corner = canvas.size() - margin - slot_size -
                        vec2{static_cast<float>(slot_count - 1 - slot) * slot_spacing, 0};
    slot_pixels_.at(slot) = canvas.pixels_of({corner, slot_size});

    const float swell = 1 + (slots_.at(slot).scale() - 1) / 3;
    const Canvas::Scope placed = canvas.place({.at = corner + slot_size / 2.0f, .scale = swell});
    for (int seat = static_cast<int>(state_.cursors.size()) - 1; seat >= 0; --seat) {
        if (state_.cursors[seat].slot == slot && frame.people.at(seat)) {
            canvas.card(centred({2, 2}, slot_size + 18.0f),
                        {.fill = palette::seats.at(seat), .shadow = 0, .corner = 9});
        }
    }
    const Colour bright = tool == Tool::go ? palette::mint : palette::yellow;
    canvas.card(centred({}, slot_size), {.fill = slot == slot_count - 1 ? bright : palette::paper});

    const bool clears_up = tool == Tool::stop && state_.settled_failure() != nullptr;
    const std::string label =
        clears_up ? frame.locale.text("TOOL_RESET") : tool_text(frame.locale, tool, puzzle.speed());
    const std::vector<benday::LabelPart> caps = caps_for(frame, slot_buttons.at(slot));
    canvas.text(label, {0, caps.empty() ? 0 : -14}, Align::centre,
                {.size = 24,
                 .colour = puzzle.can_use(tool) ? palette::ink : palette::smoke,
                 .room = slot_size.x - 6});
    if (!caps.empty()) {
        const float width = row_width(canvas, caps);
        const float fit = std::min((slot_size.x - 8) / width, 1.0f);
        const Canvas::Scope fitted = canvas.place({.at = {0, 15}, .scale = fit});
        draw_row(canvas, caps, {-width / 2, 0});
    }
}

void Hud::draw_meter(const Frame& frame, const Rush& rush) const {
    constexpr float heart_spacing = 25;
    Canvas& canvas = frame.canvas;
    const int hearts = std::max(rush.lives() + rush.lost(), 1);
    const float hearts_width = heart_spacing * static_cast<float>(hearts) + 16;
    const Rect lives{{canvas.size().x - corner_room - hearts_width, 22}, {hearts_width, 44}};
    {
        const Canvas::Scope swollen =
            canvas.place({.at = lives.centre(), .scale = (1 + lives_.scale()) / 2});
        canvas.card(centred({}, lives.size), {.shadow = 4});
        for (int heart = 0; heart < hearts; ++heart) {
            const float x = heart_spacing * (static_cast<float>(heart) + 0.5f) + 8;
            const bool is_kept = heart < rush.lives();
            canvas.icon("heart", {x - hearts_width / 2, 0}, is_kept ? 25 : 16,
                        is_kept ? palette::red : palette::paper);
        }
    }

    const Rect meter{{lives.corner.x - 316, 22}, {300, 44}};
    canvas.card(meter, {.fill = palette::white, .shadow = 4});
    const vec2 inside = meter.size - 3.0f;
    canvas.fill({meter.corner + 1.5f, {inside.x * filled_, inside.y}}, palette::mint);
    canvas.icon("plane", meter.corner + vec2{28, 22}, 38, palette::blue);
    canvas.text(frame.locale.text("BAGS_METER", {{"HAVE", std::min(rush.delivered(), rush.goal())},
                                                 {"NEED", rush.goal()}}),
                meter.centre() + vec2{16, 0}, Align::centre, {.size = 24, .room = 230});
    draw_coming(frame, rush, {margin, canvas.size().y - margin});
}

} // namespace oddjobs::bag_drop
