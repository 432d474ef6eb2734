#include "oddjobs/jobs/bag_drop/view/shift_view.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bag_drop/view/board_camera.hpp"
#include "oddjobs/jobs/bag_drop/view/board_view.hpp"
#include "oddjobs/jobs/bag_drop/view/cursors_view.hpp"
#include "oddjobs/jobs/bag_drop/view/flourishes.hpp"
#include "oddjobs/jobs/bag_drop/view/hud.hpp"
#include "oddjobs/jobs/bag_drop/view/overlays.hpp"
#include "oddjobs/jobs/bag_drop/view/piece_art.hpp"
#include "oddjobs/jobs/bag_drop/view/prompts.hpp"
#include "oddjobs/jobs/bag_drop/view/shift_sounds.hpp"
#include "oddjobs/jobs/bag_drop/view/wording.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::bag_drop {
namespace {

using benday::Command;
using benday::Frame;
using benday::Locale;
using benday::PointerEvent;

constexpr float smallest_played_tile = 28;

class ShiftView : public benday::View {
public:
    ShiftView(const State& state, const benday::Options& options)
        : state_(state), options_(options), board_(state), cursors_(state), hud_(state, options),
          sounds_(state), events_(state.events) {
        const Rect pieces = extent_of(state.board->sheet());
        extent_ = benday::centred(pieces.centre(), pieces.size + vec2{0.9f, 0.3f});
        watched_ = state.board->feeder();
    }

    void advance() override {
        const std::span<const Event> events = events_.take(audience().confirmed_ticks);
        board_.advance(events);
        flourishes_.advance(state_, events);
        cursors_.advance();
        hud_.advance();
        sounds_.advance(events, board_.swings());
        follow_action(events);
        ticks_since_end_ += state_.outcome == benday::Outcome::running ? 0 : 1;
    }

    void draw(const Frame& frame) override {
        const Easel easel = frame.area ? frame_panel(frame, *frame.area) : frame_picture(frame);
        board_.draw(frame, easel);
        draw_overlays(frame, easel, state_);
        if ((frame.hud && frame.labels) || frame.area) {
            cursors_.draw(frame, easel);
        }
        flourishes_.draw(frame, easel);
        if (!frame.hud) {
            return;
        }
        draw_failure(frame, state_, easel);
        hud_.draw(frame);
        if (state_.puzzle) {
            const Rect room = hud_.room(frame.canvas.size());
            draw_prompt(frame, state_, {room.centre().x, room.corner.y + room.size.y + 20});
        }
    }

    std::vector<std::string_view> overlays() const override {
        return {overlay_names.begin(), overlay_names.end()};
    }

    void listen(benday::Soundscape& soundscape) override {
        sounds_.listen(soundscape);
    }

    vec2 place_of(int seat) const override {
        const std::vector<Tile>& gates = state_.board->gates();
        return camera_.pixel_of(gates.empty() ? state_.board->feeder()
                                              : gates.at(state_.cursors.at(seat).gate));
    }

    bool takes_pointer() const override {
        return true;
    }

    std::vector<Command> point(const PointerEvent& event) override {
        camera_.hear(event);
        if (event.kind == PointerEvent::Kind::scrolled) {
            watched_.reset();
            is_following_ = false;
        }
        const bool is_click = event.is_press_of(PointerEvent::Button::left);
        std::vector<Command> commands;
        const auto point_at = [&](const std::string& target) {
            if (std::exchange(pointed_, target) != target || is_click) {
                commands.push_back({"point", target});
            }
        };
        if (const std::optional<int> slot = hud_.slot_at(event.at)) {
            const Tool tool = state_.puzzle->tools().at(*slot);
            point_at(std::string(tool_names.at(static_cast<std::size_t>(tool))));
            if (is_click) {
                commands.push_back({pointed_});
            }
        } else if (const std::optional<Touch> touch = touch_at(camera_.point_at(event.at))) {
            point_at(state_.board->sheet().name_of(touch->gate));
            if (is_click || event.is_press_of(PointerEvent::Button::right)) {
                commands.push_back({is_click && !touch->is_on_knob ? "turn" : "raise", pointed_});
            }
        } else if (is_click) {
            camera_.grab(event.at);
            watched_.reset();
        }
        return commands;
    }

    benday::Staging staging() const override {
        const bool is_puzzle = state_.puzzle != nullptr;
        return {.has_countdown = !is_puzzle,
                .briefs_every_level = !is_puzzle,
                .shows_while_loading = is_puzzle};
    }

    benday::Notice briefing(const Locale& locale) const override {
        return briefing_for(locale, state_, options_);
    }

    void draw_overview(const Frame& frame, const Rect& room) const override {
        const Rect card = benday::centred(room.centre(), {room.size.x, room.size.y * 0.7f});
        frame.canvas.card(benday::centred(card.centre(), card.size + 18.0f), {.shadow = 7});
        draw_miniature(frame.canvas, state_.board->sheet(), card, frame.locale.text("BAGS_IN"));
    }

    benday::Notice summary(const Locale& locale) const override {
        return summary_for(locale, state_);
    }

    std::vector<benday::LabelPart> controls(const Locale& locale, const benday::ButtonNames& names,
                                            int /*seat*/) const override {
        return controls_for(locale, state_, names);
    }

private:
    struct Touch {
        Tile gate{};
        bool is_on_knob = false;
    };

    std::optional<Touch> touch_at(vec2 point) const {
        constexpr float knob_reach = 0.27f;
        constexpr float gate_reach = 0.8f;
        const Board& board = *state_.board;
        std::optional<Touch> touch;
        float nearest = gate_reach;
        for (const Tile gate : board.gates()) {
            const bool has_knob = board.at(gate).kind == Kind::count_gate;
            if (has_knob && benday::within(point, vec2{gate} + knob_offset, knob_reach)) {
                return Touch{gate, true};
            }
            if (benday::within(point, gate, nearest)) {
                nearest = glm::distance(point, vec2{gate});
                touch = Touch{gate};
            }
        }
        return touch;
    }

    /// Where a board is too large to be seen whole, the camera goes where something happens.
    void follow_action(std::span<const Event> events) {
        for (const Event& event : events) {
            if (event.what == Happening::started) {
                is_following_ = true;
            } else if (event.what == Happening::stopped) {
                is_following_ = false;
            } else if (event.what == Happening::pointed || event.what == Happening::hinted) {
                watched_ = event.at;
                is_following_ = false;
            }
        }
        const Run* run = state_.puzzle ? state_.puzzle->run() : nullptr;
        if (run && is_following_ && !run->hall().bags().empty()) {
            const std::optional<Failure>& failure = run->failure();
            watched_ = failure ? vec2{failure->tile} : run->hall().bags().front().pose.position;
        }
        if (watched_) {
            camera_.keep_in_sight(*watched_, 0.1f);
        }
    }

    Easel frame_panel(const Frame& frame, const Rect& pixels) {
        const float units_per_pixel =
            frame.canvas.size().y / static_cast<float>(frame.scene.size.y);
        const Rect room{pixels.corner * units_per_pixel, pixels.size * units_per_pixel};
        frame.canvas.fill(room, floor_colour);
        return BoardCamera(0).frame(frame.canvas,
                                    benday::centred(extent_.centre(), extent_.size + 1.0f), room);
    }

    /// Once the summary comes, the board moves over to the right of it.
    Easel frame_picture(const Frame& frame) {
        constexpr float waiting_ticks = benday::to_ticks(1.5f);
        constexpr float moving_ticks = benday::to_ticks(0.5f);
        const vec2 size = frame.canvas.size();
        const float moved = benday::ease_in_out(
            (static_cast<float>(ticks_since_end_) + frame.blend - waiting_ticks) / moving_ticks);
        Rect room = hud_.room(size);
        const float taken = std::max(size.x / 2 - 40, 560.0f) * moved;
        room.corner.x += taken;
        room.size.x -= taken;

        frame.scene.background = floor_colour;
        Easel easel = camera_.frame(frame.canvas, extent_, room);
        easel.bounds = {.size = size};
        return easel;
    }

    const State& state_;
    const benday::Options& options_;
    BoardView board_;
    Flourishes flourishes_;
    CursorsView cursors_;
    Hud hud_;
    ShiftSounds sounds_;
    BoardCamera camera_{smallest_played_tile};
    Rect extent_;
    std::optional<vec2> watched_;
    bool is_following_ = false;
    std::string pointed_; ///< What the mouse was last over: a cell or a tool.
    benday::EventReader<Event> events_;
    int ticks_since_end_ = 0;
};

} // namespace

std::unique_ptr<benday::View> make_shift_view(const State& state, const benday::Options& options) {
    return std::make_unique<ShiftView>(state, options);
}

} // namespace oddjobs::bag_drop
