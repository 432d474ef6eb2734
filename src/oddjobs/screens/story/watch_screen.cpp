#include "oddjobs/screens/story/watch_screen.hpp"

#include "benday/core/easing.hpp"
#include "benday/core/error.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/module/job_list.hpp"
#include "oddjobs/profile/seat_names.hpp"
#include "oddjobs/screens/cards.hpp"
#include "oddjobs/screens/context.hpp"
#include "oddjobs/screens/pen.hpp"

namespace oddjobs {
namespace {

struct Speed {
    float times;
    std::string_view name;
};

constexpr std::array watching_speeds{Speed{0.1f, "×0.1"}, Speed{0.25f, "×0.25"},
                                     Speed{0.5f, "×0.5"}, Speed{1, "×1"},
                                     Speed{2, "×2"},      Speed{4, "×4"}};
constexpr int seek_ticks = benday::to_ticks(5);
constexpr float controls_show_seconds = 4;

} // namespace

WatchScreen::WatchScreen(Context& context, benday::Recording recording, OnFailure on_failure)
    : context_(context), footage_{&context.jobs.named(recording.job),
                                  std::make_shared<const benday::Recording>(std::move(recording))},
      on_failure_(std::move(on_failure)), length_(footage_.length()), loading_(footage_.load(0)),
      photographer_(context.devices, benday::left_keys, [this] { return shoot(); }) {}

void WatchScreen::update(const benday::Signals& signals, double seconds) {
    if (is_camera_in_hand_) {
        is_camera_in_hand_ =
            photographer_.update(signals, static_cast<float>(seconds), context_.sounds);
    } else {
        hear_controls(signals, seconds);
    }
    take_loaded();
    play(seconds);
}

void WatchScreen::hear_controls(const benday::Signals& given, double seconds) {
    benday::Signals signals = given;
    const bool is_used = !signals.presses.empty() || signals.pointed;
    idle_seconds_ = is_used || is_paused_ ? 0 : idle_seconds_ + static_cast<float>(seconds);
    if (signals.clicked && track_pixels_.contains(*signals.clicked)) {
        const float share = (signals.clicked->x - track_pixels_.corner.x) / track_pixels_.size.x;
        seek(static_cast<int>(share * static_cast<float>(length_)));
        signals.clicked.reset();
    }
    menu_.hear(signals);
    for (const benday::Press& press : signals.presses) {
        menu_.hear(press);
    }
    menu_.act(context_.sounds);
}

void WatchScreen::take_loaded() try {
    if (loading_.is_ready()) {
        replay_ = loading_.take();
    }
    if (wanted_tick_ && !loading_.is_pending()) {
        loading_tick_ = std::exchange(wanted_tick_, std::nullopt).value_or(0);
        loading_ = footage_.load(loading_tick_);
    }
} catch (const benday::Error& problem) {

    if (!on_failure_) {
        throw;
    }
    close();
    on_failure_(problem.what());
}

void WatchScreen::play(double seconds) {
    if (!replay_ || loading_.is_pending()) {
        return;
    }
    for (int due = is_paused_ ? 0 : clock_.advance(seconds * watching_speeds.at(speed_).times);
         due > 0; --due) {
        replay_->advance();
    }
    scout_.update(footage_);
    length_ = replay_->is_over() ? std::max(replay_->game().tick(), 1) : length_;
    replay_->view().listen(context_.sounds);
    if (is_paused_) {
        context_.sounds.hums.clear();
    }
}

void WatchScreen::seek(int wanted) {
    wanted_tick_ = std::clamp(wanted, 0, length_);
}

void WatchScreen::toggle_pause() {
    if (replay_ && replay_->is_over()) {
        seek(0);
        is_paused_ = false;
    } else {
        is_paused_ = !is_paused_;
    }
}

int WatchScreen::tick() const {
    return wanted_tick_.value_or(loading_.is_pending() || !replay_ ? loading_tick_
                                                                   : replay_->game().tick());
}

const std::vector<Incident>& WatchScreen::incidents() const {
    return scout_.incidents();
}

void WatchScreen::draw(const benday::Frame& frame) {
    context_.profile.preferences->fit_text(frame.canvas);
    if (!replay_) {
        draw_loading(frame, *footage_.job, idle_seconds_);
        return;
    }

    benday::Frame seen = frame;
    seen.blend = replay_->is_over() ? 1 : clock_.blend();
    seen.hud = frame.hud && !followed_ && !is_camera_in_hand_;
    seen.close_up = followed_;
    photographer_.camera().show(seen, is_flat_,
                                [this](const benday::Frame& moved) { replay_->draw(moved); });
    is_flat_ = frame.scene.viewports.empty();
    if (is_camera_in_hand_) {
        photographer_.draw_hints(frame);
    } else {
        draw_controls(frame);
    }
}

void WatchScreen::draw_controls(const benday::Frame& frame) {
    constexpr vec2 size{920, 112};

    const float sunk = benday::ease_in_out(3 * (idle_seconds_ - controls_show_seconds));
    // A board has its cards at the foot of the picture, and only scenery at the top.
    const float reach = (size.y + 14) * (1 - 1.2f * sunk);
    const float top =
        replay_->view().takes_pointer() ? reach - size.y : frame.canvas.size().y - reach;
    const benday::Canvas::Scope placed =
        frame.canvas.place({.at = {(frame.canvas.size().x - size.x) / 2, top}});
    frame.canvas.card({.size = size});
    menu_.begin("timeline", [this] { close(); });
    Pen pen(frame, menu_, 1);
    draw_timeline(pen, {{16, 14}, {size.x - 32, 32}});

    const bool is_still = is_paused_ || replay_->is_over();
    pen.button({{16, 60}, {130, 40}}, pen.text(is_still ? "WATCH_PLAY" : "WATCH_PAUSE"),
               palette::lawn, {.id = "pause", .press = [this] {
                                   toggle_pause();
                               }});
    const auto step_speed = [this] {
        speed_ = stepped(speed_, -1, watching_speeds.size());
    };
    pen.button({{160, 60}, {190, 40}},
               pen.text("WATCH_SPEED", {{"SPEED", watching_speeds.at(speed_).name}}),
               palette::white, {.id = "speed", .press = step_speed});
    const auto step_camera = [this] {
        const int next = followed_.value_or(-1) + 1;
        followed_ = next < footage_.recording->options.seats ? std::optional(next) : std::nullopt;
        photographer_.put_camera_back();
    };
    pen.button({{364, 60}, {220, 40}}, camera_name(frame), palette::white,
               {.id = "camera", .press = step_camera});
    const auto take_camera = [this] {
        photographer_.hand_to(menu_.last_device());
        is_camera_in_hand_ = true;
    };
    pen.button({{598, 60}, {182, 40}}, pen.text("WATCH_FREE"), palette::glass,
               {.id = "free", .press = take_camera});
    pen.button({{794, 60}, {110, 40}}, pen.text("BOOK_BACK"), palette::walls[2],
               {.id = "back", .press = [this] {
                    close();
                }});
}

/// Left and right seek, and a press pauses.
void WatchScreen::draw_timeline(Pen& pen, const Rect& area) {
    constexpr float time_room = 124;
    pen.enlist(area, {.id = "timeline",
                      .press = [this] { toggle_pause(); },
                      .step =
                          [this](int way) {
                              seek(tick() + way * seek_ticks);
                          }});
    pen.canvas.card(area, {.fill = palette::white, .shadow = 0});
    const Rect track{area.corner, {area.size.x - time_room, area.size.y}};
    const float share =
        std::min(static_cast<float>(tick()) / static_cast<float>(std::max(length_, 1)), 1.0f);
    pen.canvas.fill({track.corner + 2.0f, (track.size - 4.0f) * vec2{share, 1}},
                    loading_.is_pending() ? palette::smoke : palette::glass);
    pen.canvas.fill({track.corner + vec2{track.size.x, 0}, {3, track.size.y}}, palette::ink);
    for (const Incident& incident : incidents()) {
        const float along =
            static_cast<float>(incident.tick) / static_cast<float>(std::max(length_, 1));
        const vec2 centre = track.corner + track.size * vec2{along, 0.5f};
        pen.canvas.card(
            benday::centred(centre, vec2{24}),
            {.fill = palette::seats.at(incident.seat), .border = 2, .shadow = 0, .corner = 12});
        pen.canvas.icon(shape_of_seat(incident.seat), centre, 15);
    }
    track_pixels_ = pen.canvas.pixels_of(track);
    const auto time_of = [](int ticks) {
        return benday::minutes_and_seconds(ticks / benday::ticks_per_second);
    };
    pen.canvas.text(time_of(tick()) + " / " + time_of(length_),
                    area.corner + vec2{area.size.x - time_room / 2, area.size.y / 2},
                    benday::Align::centre, {.size = 19});
}

std::string WatchScreen::camera_name(const benday::Frame& frame) const {
    if (!followed_) {
        return frame.locale.text("WATCH_USUAL");
    }
    return frame.locale.text(
        "WATCH_FOLLOW",
        {{"NAME", person_name(frame.locale, footage_.recording->names, *followed_)}});
}

std::string WatchScreen::shoot() const {
    return within_profile(save_photo(context_, footage_.recording->job));
}

const benday::Menu* WatchScreen::menu() const {
    return is_camera_in_hand_ ? nullptr : &menu_;
}

bool WatchScreen::is_loading() const {
    return !replay_;
}

bool WatchScreen::hides_news() const {
    return is_camera_in_hand_;
}

std::string WatchScreen::wording() const {
    return wording_for(*footage_.job, footage_.recording->options);
}

} // namespace oddjobs
