#include "oddjobs/jobs/bag_drop/view/shift_view.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bag_drop/view/airport/concourse.hpp"
#include "oddjobs/jobs/bag_drop/view/board/board_view.hpp"
#include "oddjobs/jobs/bag_drop/view/board/cursors_view.hpp"
#include "oddjobs/jobs/bag_drop/view/board/flourishes.hpp"
#include "oddjobs/jobs/bag_drop/view/board/overlays.hpp"
#include "oddjobs/jobs/bag_drop/view/board/sheet_art.hpp"
#include "oddjobs/jobs/bag_drop/view/board/troubles_view.hpp"
#include "oddjobs/jobs/bag_drop/view/hud/hud.hpp"
#include "oddjobs/jobs/bag_drop/view/hud/prompts.hpp"
#include "oddjobs/jobs/bag_drop/view/mouse.hpp"
#include "oddjobs/jobs/bag_drop/view/notices.hpp"
#include "oddjobs/jobs/bag_drop/view/shift_sounds.hpp"
#include "oddjobs/jobs/bag_drop/view/wording.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Frame;
using benday::Locale;
using benday::PointerEvent;

constexpr float smallest_played_tile = 28;

float concourse_scale(vec2 panel) {
    constexpr float most_of_height = 0.34f;
    return std::min(panel.x / Concourse::least_width, panel.y * most_of_height / Concourse::height);
}

class ShiftView : public benday::View {
public:
    ShiftView(const State& state, const benday::Options& options)
        : state_(state), options_(options), airport_(airport_for(options)), board_(state, airport_),
          concourse_(state, airport_), cursors_(state), hud_(state, options), sounds_(state),
          mouse_(state, camera_), events_(state.events) {
        const Rect pieces = extent_of(state.board().sheet());
        extent_ = benday::centred(pieces.centre(), pieces.size + vec2{0.9f, 0.3f});
        watched_ = state.board().feeders().front();
    }

    void advance() override {
        const std::span<const Event> events = events_.take(audience().confirmed_ticks);
        board_.advance(events);
        flourishes_.advance(state_, events);
        cursors_.advance();
        hud_.advance();
        sounds_.advance(events, board_.swings(), concourse_.advance(events));
        follow_action(events);
        ticks_since_end_ += state_.outcome == benday::Outcome::running ? 0 : 1;
    }

    void draw(const Frame& frame) override {
        const Rect place = frame.area ? frame.units_of(*frame.area) : Rect{{}, frame.canvas.size()};
        const float whole = frame.area ? concourse_scale(place.size) : 1;
        const float scale = frame.close_up ? 0 : whole;
        const vec2 above{0, Concourse::height * scale};
        const Rect hall{place.corner + above, place.size - above};
        Easel easel = easel_for(frame, hall);
        easel.bounds = hall;
        draw_hall(frame, easel);
        if (!frame.close_up) {
            const Canvas::Scope clipped = frame.canvas.clip(place);
            const Canvas::Scope placed = frame.canvas.place({.at = place.corner, .scale = scale});
            concourse_.draw(frame, place.size.x / scale);
        }
        if (frame.hud) {
            hud_.draw(frame);
            draw_bag_labels(frame, state_, easel);
        }
    }

    std::vector<std::string_view> overlays() const override {
        return {overlay_names.begin(), overlay_names.end()};
    }

    void listen(benday::Soundscape& soundscape) override {
        sounds_.listen(soundscape);
    }

    /// Beside the departures.
    vec2 banner_spot(vec2 canvas) const override {
        return {(canvas.x - Concourse::departures_room) / 2, 8};
    }

    vec2 place_of(int seat) const override {
        return camera_.pixel_of(state_.cursors.at(seat).tile());
    }

    benday::Buttons tapped_buttons(int /*seat*/) const override {
        benday::Buttons tapped;
        if (state_.rush) {
            tapped.add(benday::Button::attack);
        }
        return tapped;
    }

    bool takes_pointer() const override {
        return true;
    }

    /// The camera is then the mouse's, until something else moves it.
    std::vector<benday::Command> point(const PointerEvent& event) override {
        if (event.kind != PointerEvent::Kind::moved) {
            watched_.reset();
            is_following_ = is_following_ && event.kind == PointerEvent::Kind::released;
        }
        return mouse_.hear(event, hud_.hot_spots());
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
        draw_miniature(frame.canvas, state_.board().sheet(), card, frame.locale.text("BAGS_IN"));
    }

    benday::Notice summary(const Locale& locale) const override {
        return summary_for(locale, state_, options_, audience());
    }

    std::vector<benday::LabelPart> controls(const Locale& locale, const benday::ButtonNames& names,
                                            int /*seat*/) const override {
        return controls_for(locale, state_, names);
    }

private:
    void draw_hall(const Frame& frame, const Easel& easel) const {
        const Canvas::Scope clipped = frame.canvas.clip(easel.bounds);
        board_.draw(frame, easel);
        draw_overlays(frame, easel, state_);
        if ((frame.hud && frame.labels) || frame.area) {
            cursors_.draw(frame, easel);
        }
        flourishes_.draw(frame, easel);
        if (state_.rush && state_.outcome == benday::Outcome::running) {
            draw_troubles(frame, easel, *state_.rush);
        }
    }

    /// Where a board is too large to be seen whole, the camera goes where something happens.
    void follow_action(std::span<const Event> events) {
        for (const Event& event : events) {
            if (event.what == Happening::started || event.what == Happening::stopped) {
                is_following_ = event.what == Happening::started;
            } else if (event.what == Happening::pointed || event.what == Happening::hinted) {
                watched_ = event.at;
                is_following_ = false;
            } else if (event.what == Happening::zoom_cycled) {
                camera_.cycle_zoom();
                watched_ = state_.cursors.front().tile();
            } else if (event.what == Happening::zoomed_in || event.what == Happening::zoomed_out) {
                camera_.zoom(event.what == Happening::zoomed_in ? 1 : -1);
            }
        }
        const Run* run = state_.run();
        if (run && is_following_ && !run->hall().bags().empty()) {
            const std::optional<Failure>& failure = run->failure();
            watched_ = failure ? vec2{failure->tile} : run->hall().bags().front().pose.position;
        }
        if (watched_) {
            camera_.keep_in_sight(*watched_, 0.1f);
        }
    }

    Easel easel_for(const Frame& frame, const Rect& hall) {
        if (frame.close_up) {
            frame.canvas.fill(hall, airport_.floor);
            const vec2 subject = state_.cursors.at(*frame.close_up).tile();
            return BoardCamera(0).frame(
                frame.canvas, state_.rush ? benday::centred(subject, {6.5f, 5}) : extent_, hall);
        }
        return frame.area ? frame_panel(frame, hall) : frame_picture(frame);
    }

    /// The board keeps to the top of a tall panel, whose foot has a lesson's note.
    Easel frame_panel(const Frame& frame, const Rect& hall) {
        frame.canvas.fill(hall, airport_.floor);
        const Rect room{hall.corner, {hall.size.x, std::min(hall.size.y, hall.size.x * 0.6f)}};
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
        Rect room = hud_.room(frame);
        const float left = glm::mix(room.corner.x, std::max(size.x / 2 - 16, 584.0f), moved);
        const float right = glm::mix(room.corner.x + room.size.x, size.x - 16, moved);
        room = {{left, room.corner.y}, {right - left, room.size.y}};

        frame.scene.background = airport_.floor;
        return camera_.frame(frame.canvas, extent_, room);
    }

    const State& state_;
    const benday::Options& options_;
    const Airport& airport_;
    BoardView board_;
    Concourse concourse_;
    Flourishes flourishes_;
    CursorsView cursors_;
    Hud hud_;
    ShiftSounds sounds_;
    BoardCamera camera_{smallest_played_tile};
    Mouse mouse_;
    Rect extent_;
    std::optional<vec2> watched_;
    bool is_following_ = false;
    benday::EventReader<Event> events_;
    int ticks_since_end_ = 0;
};

} // namespace

std::unique_ptr<benday::View> make_shift_view(const State& state, const benday::Options& options) {
    return std::make_unique<ShiftView>(state, options);
}

} // namespace oddjobs::bag_drop
