#include "oddjobs/jobs/bag_drop/view/board/machines_view.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/jobs/bag_drop/view/airport/figure.hpp"
#include "oddjobs/jobs/bag_drop/view/board/piece_art.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::bag_drop {
namespace {

/// The ways to the bare corners beside a gate. Those below it come first, since a figure is tall.
std::vector<Tile> bare_corners(const Sheet& sheet, Tile gate) {
    std::vector<Tile> corners{{-1, 1}, {1, 1}, {-1, -1}, {1, -1}};
    std::erase_if(corners, [&](Tile corner) {
        return sheet.pieces.contains(gate + corner) || sheet.open.contains(gate + corner);
    });
    return corners;
}

std::optional<vec2> stand_beside(const Sheet& sheet, Tile gate) {
    const std::vector<Tile> corners = bare_corners(sheet, gate);
    return corners.empty() ? std::nullopt
                           : std::optional(vec2{gate + corners.front()} + vec2{-0.12f, 0.42f});
}

} // namespace

void MachinesView::Swing::follow(int now) {
    ticks = std::exchange(way, now) == now ? ticks + 1 : 0;
}

float MachinesView::Swing::share(float blend) const {
    constexpr float swing_ticks = 11;
    const float done = benday::overshoot((static_cast<float>(ticks) + blend) / swing_ticks);
    return way == 1 ? done : 1 - done;
}

MachinesView::MachinesView(const State& state) : state_(state) {
    advance({});
}

void MachinesView::advance(std::span<const Event> events) {
    constexpr std::array workings{Happening::tagged, Happening::scanned, Happening::plate_pressed,
                                  Happening::laid};
    ++ticks_;
    swings_.clear();
    for (int index = 0; index < std::ssize(state_.board().gates()); ++index) {
        move_gate(index);
    }
    for (auto& entry : motions_) {
        entry.second.work.follow(entry.second.work.value);
    }
    for (const Event& event : events) {
        if (std::ranges::count(workings, event.what) > 0) {
            benday::Pulse& work = motions_[tile_under(event.at)].work;
            work.follow(work.value + 1);
        }
    }
}

/// The rules swing a gate as a bag comes onto it. It is shown to swing as the bag leaves.
void MachinesView::move_gate(int index) {
    const Tile tile = state_.board().gates()[index];
    const Piece& piece = state_.board().at(tile);
    Gate shown = state_.gates()[index];
    const int set_way = shown.way;
    const bool follows_bags =
        state_.hall() != nullptr && piece.is_fork() && piece.kind != Kind::scanner;
    for (const Bag& bag :
         follows_bags ? std::span(state_.hall()->bags()) : std::span<const Bag>{}) {
        const Leg& leg = bag.leg.tile == tile ? bag.leg : bag.last_leg;
        const bool is_clear = bag.leg.tile != tile && bag.ticks_on_leg > ticks_per_step * 2 / 3;
        if (leg.tile == tile && !is_clear) {
            shown.way = leg.out == piece.ways[0] ? 0 : 1;
        }
    }
    // After a failure, what matters is how the gate was set.
    if (state_.settled_failure()) {
        shown = state_.puzzle->planner().gates()[index];
    }
    Motion& motion =
        motions_.try_emplace(tile, Motion{{shown.way}, {shown.way}, {shown.number}}).first->second;
    if (state_.puzzle && state_.puzzle->transport().is_running() && shown.way != motion.arrow.way) {
        swings_.push_back(tile);
    }
    motion.arrow.follow(state_.rush ? set_way : shown.way);
    motion.bar.follow(shown.way);
    motion.number.follow(shown.number);
}

MachinesView::Motion MachinesView::motion_at(Tile tile) const {
    const auto found = motions_.find(tile);
    return found == motions_.end() ? Motion{} : found->second;
}

const Junction* MachinesView::junction_at(Tile tile) const {
    const std::optional<int> gate = state_.board().gate_at(tile);
    return state_.rush && gate ? &state_.rush->junctions()[*gate] : nullptr;
}

const std::vector<Tile>& MachinesView::swings() const {
    return swings_;
}

void MachinesView::draw(const benday::Frame& frame, const Easel& easel) const {
    const float blend = frame.blend;
    const Board& board = state_.board();
    const float seconds = (static_cast<float>(ticks_) + blend) * benday::seconds_per_tick;
    draw_wires(easel, board.sheet());
    for (int dock = 0; dock < std::ssize(board.docks()); ++dock) {
        draw_dock(easel, board.docks()[dock], dock + 1);
    }
    for (const auto& [tile, piece] : board.sheet().pieces) {
        if (piece.kind == Kind::belt || !piece.carries()) {
            continue;
        }
        const Junction* junction = junction_at(tile);
        if (junction) {
            draw_mat(frame, easel, *junction);
        }
        if (junction && junction->is_pusher) {
            easel.stamp(tile, {"disc", 0.8f, benday::rgb(0x4b4a70)});
            easel.stamp(tile, {"gate_arrow", 0.7f, palette::paper, tilt_of(piece.ways[1])});
            continue;
        }
        if (piece.kind == Kind::aimed_teleport) {
            draw_aim(easel, tile, seconds);
        }
        const Motion motion = motion_at(tile);
        const float scale = (motion.number.scale() + motion.work.scale()) / 2;
        draw_piece(easel, tile, piece,
                   {motion.arrow.share(blend), motion.bar.share(blend), motion.number.value,
                    junction ? 0.88f * scale : scale},
                   seconds);
    }
}

/// Seats share their colours with bags, so a mat has its seat's name too, and that of a bot
/// beside people is grey. Someone who is alone needs none.
void MachinesView::draw_mat(const benday::Frame& frame, const Easel& easel,
                            const Junction& junction) const {
    if (state_.cursors.size() == 1) {
        return;
    }
    const bool has_people =
        std::ranges::any_of(frame.people, [](const auto& names) { return names.has_value(); });
    const bool steps_back =
        has_people && !frame.people.at(junction.owner) && !state_.rush->terms().contest;
    const Colour colour = steps_back ? palette::smoke : palette::seats.at(junction.owner);
    // The handler has the first corner.
    const std::vector<Tile> corners = bare_corners(state_.board().sheet(), junction.tile);
    const Tile corner = corners.size() > 1 ? corners[1] : Tile{1, 1};
    const float grain = easel.grain();
    const Canvas::Scope placed = easel.about(junction.tile);
    const benday::Paper paper{
        .fill = colour, .border = 0.045f * grain, .shadow = 0, .corner = 0.2f * grain};
    const vec2 tab = vec2{corner} * vec2{1.12f, 0.8f} * grain;
    easel.canvas.card(benday::centred({}, vec2{1.14f * grain}), paper);
    const Canvas::Scope pinned =
        easel.canvas.place({.at = tab, .scale = std::max(grain / 76, 0.9f)});
    draw_seat_tag(frame, {.seat = junction.owner, .fill = colour, .room = 96}, {});
}

void MachinesView::draw_aim(const Easel& easel, Tile teleport, float seconds) const {
    const Tile dock = landing_of(state_.board(), state_.gates(), teleport);
    const Colour colour = colour_of(state_.board().at(teleport).hue);
    const int dots = static_cast<int>(3 * glm::distance(vec2{teleport}, vec2{dock}));
    for (int dot = 0; dot < dots; ++dot) {
        const float share =
            (static_cast<float>(dot) + glm::fract(2 * seconds)) / static_cast<float>(dots);
        const vec2 point =
            glm::mix(vec2{teleport}, vec2{dock}, share) - vec2{0, 0.6f * benday::hop(share)};
        if (!benday::within(point, dock, 0.55f)) {
            easel.stamp(point, {"disc", 0.13f, colour});
        }
    }
    easel.stamp(dock, {"ring", 1.3f, colour});
}

/// In Rush each wears the colour of the seat whose junction it is.
void MachinesView::draw_handlers(const benday::Frame& frame, const Easel& easel) const {
    const float blend = frame.blend;
    constexpr float tile_units = 100;
    const Board& board = state_.board();
    int looks = 0;
    for (const Tile tile : board.gates()) {
        const std::optional<vec2> stand = stand_beside(board.sheet(), tile);
        ++looks;
        if (!stand || !easel.shows(*stand)) {
            continue;
        }
        const Motion motion = motion_at(tile);
        const Junction* junction = junction_at(tile);
        const float stroke =
            junction ? static_cast<float>(state_.hall()->clock() - junction->pushed_at) / 20 : 1;
        const float pulled =
            motion.arrow.share(blend) + benday::hop(stroke) + 3 * (motion.number.scale() - 1);
        Figure figure{
            looks,      junction ? palette::seats.at(junction->owner) : benday::rgb(0xe0a050),
            Mood::calm, true,
            15,         105 - 45 * pulled};
        if (junction) {
            figure.costume = frame.costumes.at(junction->owner);
        } else if (looks <= std::ssize(state_.cursors)) {
            figure.costume = frame.costumes.at(looks - 1);
        }
        float lift = 6 * benday::hop(static_cast<float>(motion.arrow.ticks) / 12);
        if (state_.failure()) {
            figure.mood = Mood::aghast;
            figure.left_arm = 150;
        } else if (state_.outcome == benday::Outcome::won) {
            figure.mood = Mood::glad;
            figure.left_arm = 155;
            lift = 14 * benday::hop(static_cast<float>((ticks_ + 7 * looks) % 26) / 26);
        }
        const float zoom = easel.grain() / tile_units;
        const Canvas::Scope placed = easel.about(*stand, 0, zoom * 0.92f);
        {
            const Canvas::Scope leaning =
                easel.canvas.place({.at = {0, -lift}, .tilt = 5 - 12 * pulled});
            draw_figure(easel.canvas, figure, zoom);
        }
        const Canvas::Scope beside = easel.canvas.place({.at = {40, 0}});
        {
            const Canvas::Scope turned = easel.canvas.place({.tilt = 8 - 34 * pulled});
            easel.canvas.drawing({"bag_drop/people", "lever", zoom});
        }
        easel.canvas.drawing({"bag_drop/people", "lever_base", zoom});
    }
}

void MachinesView::draw_over_bags(const Easel& easel, float blend) const {
    if (!state_.rush) {
        return;
    }
    for (const Junction& junction : state_.rush->junctions()) {
        if (junction.is_pusher) {
            const Heading way = state_.board().at(junction.tile).ways[1];
            const float since =
                static_cast<float>(state_.hall()->clock() - junction.pushed_at) + blend;
            const float out = since < 4 ? since / 4 : 1 - benday::ease_in_out((since - 6) / 14);
            easel.stamp(vec2{junction.tile} + direction(way) * (0.85f * out - 0.95f),
                        {.icon = "bag_drop/pusher", .size = 0.95f, .tilt = tilt_of(way)});
        }
    }
}

} // namespace oddjobs::bag_drop
