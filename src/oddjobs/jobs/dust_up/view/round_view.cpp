#include "oddjobs/jobs/dust_up/view/round_view.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/dust_up/rules/acts.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"
#include "oddjobs/jobs/dust_up/view/hud.hpp"
#include "oddjobs/jobs/dust_up/view/markers.hpp"
#include "oddjobs/jobs/dust_up/view/name_tags.hpp"
#include "oddjobs/jobs/dust_up/view/notices.hpp"
#include "oddjobs/jobs/dust_up/view/overlays.hpp"
#include "oddjobs/jobs/dust_up/view/ring_map.hpp"
#include "oddjobs/jobs/dust_up/view/round_sounds.hpp"
#include "oddjobs/jobs/dust_up/view/victory.hpp"
#include "oddjobs/jobs/dust_up/view/wording.hpp"
#include "oddjobs/jobs/dust_up/view/world_view.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

using benday::Frame;
using benday::Locale;

constexpr int victory_delay = benday::to_ticks(1.1f);

/// The people's seats, or with nobody there every seat.
std::vector<int> watched_among(int seats, benday::SeatSet people) {
    std::vector<int> watched;
    for (int seat = 0; seat < seats; ++seat) {
        if (people[seat] || people.none()) {
            watched.push_back(seat);
        }
    }
    return watched;
}

class RoundView : public benday::View {
public:
    RoundView(const State& state, const benday::Options& options)
        : state_(state), options_(options), figures_(figures_of(options)), world_(state, figures_),
          panes_(state), hud_(state, options, figures_), coach_(state), sounds_(state),
          events_(state.events) {}

    void advance() override {
        const std::span<const Event> events = events_.take(audience().confirmed_ticks);
        const std::vector<int> watched = watched_among(options_.seats, audience().people);
        ++ticks_;
        ended_at_ = state_.winner ? ended_at_ : ticks_;
        world_.advance(events, ticks_);
        panes_.advance(watched);
        hud_.advance(events, ticks_);
        coach_.advance(events);
        sounds_.advance(events, watched);
    }

    void draw(const Frame& frame) override {
        dress(figures_, frame.costumes);
        // A rival of the ladder is nobody but itself.
        if (rung_of(options_) && !frame.people.at(rival_seat(options_))) {
            figures_.at(rival_seat(options_)).costume.reset();
        }
        if (frame.close_up) {
            const Rect area = frame.units_of(frame.area.value_or(frame.scene.whole()));
            frame.canvas.fill(area, decor_of(state_.house.style).space);
            draw_close_up(frame, *frame.close_up, area);
            return;
        }
        if (frame.area) {
            draw_panel(frame, *frame.area);
            return;
        }
        const float victory =
            moment_of(frame).since(ended_at_ + victory_delay) * benday::seconds_per_tick;
        if (!does_victory_cover(victory)) {
            frame.scene.background = decor_of(state_.house.style).space;
            draw_panes(frame, frame.canvas.size());
        }
        if (state_.winner && victory > 0) {
            draw_victory(frame.canvas, figures_, celebrated_side(state_, options_), victory);
        }
    }

    std::vector<std::string_view> overlays() const override {
        return {overlay_names.begin(), overlay_names.end()};
    }

    void listen(benday::Soundscape& soundscape) override {
        sounds_.listen(soundscape);
    }

    vec2 place_of(int seat) const override {
        return pixels_.at(seat);
    }

    benday::Buttons tapped_buttons(int seat) const override {
        const Alien& alien = state_.aliens.at(seat);
        const int thing = thing_in_reach(state_, alien);
        benday::Buttons tapped;
        if (thing != nothing && effort_of_press(state_, alien.side, thing) == Effort::taps) {
            tapped.add(work_button);
        }
        return tapped;
    }

    benday::Notice briefing(const Locale& locale) const override {
        return briefing_for(locale, state_, options_, audience());
    }

    void draw_overview(const Frame& frame, const Rect& room) const override {
        const Rect square = benday::centred(room.centre(), vec2{room.size.x - 18});
        frame.canvas.card(benday::centred(room.centre(), vec2{room.size.x}), {.shadow = 7});
        draw_ring_map(frame.canvas, state_, figures_, square);
    }

    benday::Notice summary(const Locale& locale) const override {
        return summary_for(locale, state_, options_, audience());
    }

    std::vector<benday::LabelPart> controls(const Locale& locale, const benday::ButtonNames& names,
                                            int seat) const override {
        return controls_for(locale, names, state_, seat);
    }

private:
    Moment moment_of(const Frame& frame) const {
        return {ticks_, frame.blend, frame.shake && frame.flashes};
    }

    /// A small panel has a close-up of the first seat. A large one has one of each side, with the
    /// meters between them.
    void draw_panel(Frame frame, const Rect& pixels) {
        constexpr float widest_single = 400;
        constexpr float band_height = 44;
        Canvas& canvas = frame.canvas;
        const Rect area = frame.units_of(pixels);
        canvas.fill(area, decor_of(state_.house.style).space);
        frame.hud = area.size.x > widest_single;
        if (!frame.hud) {
            draw_close_up(frame, 0, area);
            return;
        }
        const vec2 row{area.size.x, (area.size.y - band_height) / 2};
        const Rect band = benday::centred(area.centre(), {area.size.x, band_height});
        draw_close_up(frame, 0, {area.corner, row});
        draw_close_up(frame, rival_seat(options_), {band.corner + vec2{0, band_height}, row});
        canvas.fill(band, palette::ink);
        const Canvas::Scope placed = canvas.place({.at = band.centre()});
        hud_.draw_meters(frame, area.size.x / 2 - 8, moment_of(frame));
    }

    void draw_close_up(const Frame& frame, int seat, const Rect& area) {
        const Canvas::Scope clipped = frame.canvas.clip(area);
        const benday::RingLens lens = panes_.close_lens_for(seat, area, frame.blend);
        world_.draw(frame, Sight(frame.canvas, lens, lens.scale), moment_of(frame),
                    benday::only_seat(seat));
    }

    void draw_panes(const Frame& frame, vec2 picture) {
        Canvas& canvas = frame.canvas;
        const std::vector<int> watched = watched_among(options_.seats, audience_of(frame).people);
        const Layout layout = panes_.lay_out(picture, watched, frame.blend);
        preload_rooms(Sight(canvas, layout.panes.front().lens, layout.painted_scale).brush,
                      state_.house);
        if (!frame.hud && layout.panes.size() == 1) {

            draw_pane(frame, layout.panes.front(), {.size = picture}, layout.painted_scale);
            return;
        }
        for (const Pane& pane : layout.panes) {
            const Rect& area = pane.lens.area;
            draw_pane(frame, pane, area, layout.painted_scale);
            if (area.corner.x > 0) {
                canvas.fill({area.corner - vec2{5, 0}, {10, area.size.y}}, palette::ink);
            }
        }
        canvas.fill(layout.band, palette::ink);
        if (frame.hud) {
            const benday::RingLens& first = layout.panes.front().lens;
            const int middle = first.centre + static_cast<int>(first.drift.x);
            hud_.draw(frame, layout.band, middle, moment_of(frame));
        }
    }

    void draw_pane(const Frame& frame, const Pane& pane, const Rect& room, float painted_scale) {
        const Canvas::Scope clipped = frame.canvas.clip(room);
        const Sight sight(frame.canvas, pane.lens, painted_scale);
        const bool has_labels = frame.hud && frame.labels;
        world_.draw(frame, sight, moment_of(frame), pane.seats);
        if (has_labels) {
            draw_edge_markers(sight, state_, figures_, pane.seats);
            draw_name_tags(frame, sight, state_, pane.seats, world_.troupe(), coach_);
        }
        for (int seat = 0; seat < state_.seats(); ++seat) {
            if (!pane.seats[seat]) {
                continue;
            }
            const ivec2 waist = state_.aliens.at(seat).at + ivec2{0, alien_height / 2};
            for (const vec2 point : pane.lens.points_of(waist, 0)) {
                pixels_.at(seat) = frame.canvas.pixels_of({point}).corner;
            }
        }
    }

    const State& state_;
    const benday::Options& options_;
    std::vector<Figure> figures_;
    WorldView world_;
    Panes panes_;
    Hud hud_;
    Coach coach_;
    RoundSounds sounds_;
    std::array<vec2, benday::most_seats> pixels_{};
    benday::EventReader<Event> events_;
    int ticks_ = 0;
    int ended_at_ = 0; ///< It keeps up with the ticks until the round ends.
};

} // namespace

std::unique_ptr<benday::View> make_round_view(const State& state, const benday::Options& options) {
    return std::make_unique<RoundView>(state, options);
}

} // namespace oddjobs::dust_up
