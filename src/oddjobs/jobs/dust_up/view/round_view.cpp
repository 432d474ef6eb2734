#include "oddjobs/jobs/dust_up/view/round_view.hpp"

#include "benday/core/clock.hpp"
#include "benday/ui/split_screen.hpp"
#include "oddjobs/jobs/dust_up/view/crumbs.hpp"
#include "oddjobs/jobs/dust_up/view/house_view.hpp"
#include "oddjobs/jobs/dust_up/view/hud.hpp"
#include "oddjobs/jobs/dust_up/view/overlays.hpp"
#include "oddjobs/jobs/dust_up/view/prompts.hpp"
#include "oddjobs/jobs/dust_up/view/ring_maps.hpp"
#include "oddjobs/jobs/dust_up/view/round_sounds.hpp"
#include "oddjobs/jobs/dust_up/view/things_view.hpp"
#include "oddjobs/jobs/dust_up/view/troupe.hpp"
#include "oddjobs/jobs/dust_up/view/victory.hpp"
#include "oddjobs/jobs/dust_up/view/wording.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

using benday::Frame;
using benday::Locale;

constexpr int victory_delay = benday::to_ticks(1.1f);

benday::SeatSet people_in(const Frame& frame) {
    benday::SeatSet people;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        people[seat] = frame.people.at(seat).has_value();
    }
    return people;
}

/// The people's seats, or with nobody there every seat.
std::vector<int> listeners_among(int seats, benday::SeatSet people) {
    std::vector<int> listeners;
    for (int seat = 0; seat < seats; ++seat) {
        if (people[seat] || people.none()) {
            listeners.push_back(seat);
        }
    }
    return listeners;
}

/// Each listener has a view, and one who plays alone also sees a rival.
std::vector<int> watched_by(const std::vector<int>& listeners, const State& state) {
    if (listeners.size() > 1) {
        return listeners;
    }
    const Side rivals = rival_of(state.aliens.at(listeners.front()).side);
    const auto rival = std::ranges::find(state.aliens, rivals, &Alien::side);
    return {listeners.front(), static_cast<int>(rival - state.aliens.begin())};
}

class RoundView : public benday::View {
public:
    RoundView(const State& state, const benday::Options& options)
        : state_(state), options_(options), house_(state), things_(state), troupe_(state),
          crumbs_(state), hud_(state, options), sounds_(state), events_(state.events) {}

    void advance() override {
        const std::span<const Event> events = events_.take(audience().confirmed_ticks);
        ++ticks_;
        ended_at_ = state_.winner ? ended_at_ : ticks_;
        house_.advance(events, ticks_);
        things_.advance(events, ticks_);
        troupe_.advance(events, ticks_);
        crumbs_.advance(events);
        hud_.advance();
        sounds_.advance(events, listeners_among(options_.seats, audience().people));
    }

    void draw(const Frame& frame) override {
        const Moment moment{ticks_, frame.blend};
        if (frame.area) {
            draw_panel(frame, *frame.area);
            return;
        }
        const float victory = moment.since(ended_at_ + victory_delay) * benday::seconds_per_tick;
        if (!does_victory_cover(victory)) {
            draw_split(frame, frame.canvas.size());
        }
        if (state_.winner && victory > 0) {
            draw_victory(frame.canvas, state_, *state_.winner, victory);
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

    benday::Notice briefing(const Locale& locale) const override {
        return briefing_for(locale, state_, options_, audience().people);
    }

    void draw_overview(const Frame& frame, const Rect& room) const override {
        const Rect square = benday::centred(room.centre(), vec2{room.size.x - 18});
        frame.canvas.card(benday::centred(room.centre(), vec2{room.size.x}), {.shadow = 7});
        draw_ring_map(frame.canvas, state_, square);
    }

    benday::Notice summary(const Locale& locale) const override {
        return summary_for(locale, state_, options_, audience().people);
    }

    std::vector<benday::LabelPart> controls(const Locale& locale, const benday::ButtonNames& names,
                                            int seat) const override {
        return controls_for(locale, names, state_.aliens.at(seat).side);
    }

private:
    /// A small panel has a close-up of the first seat. A large one has the whole game, shrunk.
    void draw_panel(Frame frame, const Rect& pixels) {
        constexpr float widest_close_up = 400;
        constexpr float game_width = 960;
        Canvas& canvas = frame.canvas;
        const float units_per_pixel = canvas.size().y / static_cast<float>(frame.scene.size.y);
        const Rect area{pixels.corner * units_per_pixel, pixels.size * units_per_pixel};
        const Canvas::Scope clipped = canvas.clip(area);
        if (area.size.x <= widest_close_up) {
            draw_world(frame, 0, Sight(canvas, troupe_.close_lens_for(0, area, frame.blend)));
            return;
        }
        const float scale = area.size.x / game_width;
        const Canvas::Scope shrunk = canvas.place({.at = area.corner, .scale = scale});
        frame.hud = true;
        draw_split(frame, area.size / scale);
    }

    void draw_split(const Frame& frame, vec2 picture) {
        Canvas& canvas = frame.canvas;
        const std::vector<int> watched =
            watched_by(listeners_among(options_.seats, people_in(frame)), state_);

        const benday::SplitScreen split({.size = picture}, static_cast<int>(watched.size()));
        for (std::size_t view = 0; view < watched.size(); ++view) {
            draw_view(frame, picture, watched[view], split.views[view]);
        }
        if (split.spare) {
            draw_ring_map(canvas, state_, *split.spare);
        }
        split.draw_borders(canvas);
        if (frame.hud) {
            hud_.draw_meters(frame, picture, {ticks_, frame.blend});
        }
    }

    void draw_world(const Frame& frame, int seat, const Sight& sight) const {
        const Moment moment{ticks_, frame.blend};
        house_.draw(sight, moment);
        things_.draw_things(sight, moment, seat);
        things_.draw_goodies(sight, moment);
        troupe_.draw(sight, moment, seat);
        crumbs_.draw(sight, frame.blend);
        draw_overlays(frame, sight.lens, state_);
    }

    void draw_name_tags(const Frame& frame, const Sight& sight) const {
        for (int seat = 0; seat < options_.seats; ++seat) {
            if (frame.people.at(seat) && options_.seats > 2) {
                draw_name_tag(frame, state_, seat, sight, troupe_.nudge_of(seat, frame.blend));
            }
        }
    }

    void draw_view(const Frame& frame, vec2 picture, int seat, const Rect& area) {
        const Canvas::Scope clipped = frame.canvas.clip(area);
        const Sight sight(frame.canvas, troupe_.lens_for(seat, area, frame.blend));
        draw_world(frame, seat, sight);

        const ivec2 waist = state_.aliens.at(seat).at + ivec2{0, alien_height / 2};
        for (const vec2 point : sight.lens.points_of(waist, 0)) {
            pixels_.at(seat) = frame.canvas.pixels_of({point}).corner;
        }
        if (frame.hud) {
            hud_.draw_corner(frame, picture, seat, sight);
        }
        if (frame.hud && frame.labels) {
            draw_name_tags(frame, sight);
            crumbs_.draw_words(sight, frame.locale, frame.blend);
            draw_prompt(frame, state_, seat, sight);
        }
    }

    const State& state_;
    const benday::Options& options_;
    HouseView house_;
    ThingsView things_;
    Troupe troupe_;
    Crumbs crumbs_;
    Hud hud_;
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
