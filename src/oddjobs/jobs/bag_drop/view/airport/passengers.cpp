#include "oddjobs/jobs/bag_drop/view/airport/passengers.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/board/bag_art.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bag_drop {
namespace {

constexpr float figure_scale = 0.6f;
constexpr float queue_spacing = 40;
constexpr int cheering_ticks = 80;
constexpr int joking_ticks = 230;

void draw_at(Canvas& canvas, vec2 feet, const Figure& figure, float tilt = 0, float opacity = 1) {
    const Canvas::Scope placed =
        canvas.place({.at = feet, .tilt = tilt, .scale = figure_scale, .opacity = opacity});
    draw_figure(canvas, figure, figure_scale);
}

/// It keeps clear of the title in the top left corner.
void draw_balloon(const benday::Frame& frame, const std::string& words, vec2 mouth, float scale) {
    std::vector<Rect> taken{{{}, {frame.canvas.size().x * 0.3f, 60}}};
    draw_label(frame.canvas, {{{.text = words}}, palette::white, scale}, mouth, taken);
}

} // namespace

Passengers::Passengers(const State& state) : state_(state) {}

void Passengers::advance(std::span<const Event> events) {
    ++ticks_;
    follow_bags();
    for (const Event& event : events) {
        hear(event);
    }
    const Failure* failure = state_.failure();
    for (auto& [bag, watcher] : watchers_) {
        ++watcher.ticks;
        if (failure && failure->involves(bag) && watcher.mood != Mood::aghast) {
            hear({.what = Happening::went_astray, .bag = bag});
        }
        if (watcher.ticks_settled) {
            ++*watcher.ticks_settled;
        }
    }
    std::erase_if(watchers_, [&](const auto& entry) {
        const Watcher& watcher = entry.second;
        const bool stays = failure && failure->involves(entry.first);
        return !stays &&
               watcher.ticks_settled > (watcher.mood == Mood::glad ? cheering_ticks : joking_ticks);
    });
}

/// Time may be wound back, so who is at the window goes by the hall, and not by events.
void Passengers::follow_bags() {
    const Hall* hall = state_.hall();
    const int fed = hall ? hall->fed() : 0;
    ticks_since_fed_ = fed > fed_ ? 0 : ticks_since_fed_ + 1;
    fed_ = fed;
    watchers_.erase(watchers_.lower_bound(fed), watchers_.end());
    for (auto& [bag, watcher] : watchers_) {
        watcher.ticks_settled =
            hall && hall->find_bag(bag) ? watcher.ticks_settled : watcher.ticks_settled.value_or(0);
    }
    for (const Bag& bag : hall ? std::span(hall->bags()) : std::span<const Bag>{}) {
        Watcher& watcher = watchers_.try_emplace(bag.number, Watcher{bag.hue}).first->second;
        if (!state_.failure()) {
            const bool is_late = state_.rush && state_.rush->patience_of(bag) < 0.4f;
            watcher = {bag.hue, watcher.ticks, std::nullopt,
                       is_late || bag.ride == Bag::Ride::snagged ? Mood::worried : Mood::calm};
        }
    }
}

void Passengers::hear(const Event& event) {
    constexpr int jokes = 10;
    constexpr int special_jokes = 2;
    const auto found = watchers_.find(event.bag);
    if (found == watchers_.end()) {
        return;
    }
    Watcher& watcher = found->second;
    const auto despair = [&](const std::string& key, int choices) {
        for (auto& other : watchers_) {
            other.second.joke.clear();
        }
        const int joke = next_joke_.value_or(state_.tick);
        next_joke_ = joke + 1;
        watcher.mood = Mood::aghast;
        watcher.ticks_settled = 0;
        watcher.joke = key + std::to_string(1 + joke % choices);
    };
    if (event.what == Happening::boarded) {
        watcher.mood = Mood::glad;
    } else if (event.what == Happening::went_astray) {
        despair("BAGS_JOKE_", jokes);
    } else if (event.what == Happening::missed_flight) {
        despair("BAGS_JOKE_LATE_", special_jokes);
    } else if (event.what == Happening::smashed) {
        despair("BAGS_JOKE_SMASH_", special_jokes);
    }
}

std::vector<Hue> Passengers::queue() const {
    std::vector<Hue> hues;
    if (state_.rush) {
        std::ranges::transform(state_.rush->sides().front().coming, std::back_inserter(hues),
                               &Luggage::hue);
    } else {
        std::ranges::transform(std::span(state_.board().bags()).subspan(fed_),
                               std::back_inserter(hues), &Booking::hue);
    }
    return hues;
}

void Passengers::draw(const benday::Frame& frame, const Floor& floor) const {
    draw_queue(frame.canvas, floor);
    std::optional<std::pair<vec2, const Watcher*>> joker;
    for (const auto& [bag, watcher] : watchers_) {
        const vec2 feet = draw_watcher(frame.canvas, floor, bag, watcher);
        if (!watcher.joke.empty()) {
            joker = {feet, &watcher};
        }
    }
    if (joker && frame.hud && frame.labels && !frame.has_banner) {
        const auto age = static_cast<float>(joker->second->ticks_settled.value_or(0));
        draw_balloon(frame, frame.locale.text(joker->second->joke),
                     joker->first - vec2{0, figure_height * figure_scale + 8},
                     benday::overshoot(age / 12));
    }
}

void Passengers::draw_queue(Canvas& canvas, const Floor& floor) const {
    const float shuffle = 1 - benday::ease_in_out(static_cast<float>(ticks_since_fed_) / 26);
    const bool is_dismayed = state_.failure() != nullptr;
    const float wave = 15 + 110 * benday::hop(static_cast<float>(ticks_since_fed_) / 24);
    draw_at(canvas, {floor.desk + 10, floor.y - 9},
            {1, palette::walls[2], is_dismayed ? Mood::aghast : Mood::calm, false, wave});
    {
        const Canvas::Scope placed = canvas.place({.at = {floor.desk, floor.y}, .scale = 0.8f});
        canvas.drawing({"bag_drop/concourse", "desk", 0.8f, palette::walls[2]});
    }
    const std::vector<Hue> hues = queue();
    for (int place = 0; place < std::ssize(hues); ++place) {
        const float x = floor.desk - 66 - queue_spacing * (static_cast<float>(place) + shuffle);
        if (x < -queue_spacing) {
            break;
        }
        const int bag = fed_ + place;
        const float sway =
            3 * std::sin(static_cast<float>(ticks_ + 37 * bag) / (shuffle > 0 ? 2.5f : 28));
        draw_at(canvas, {x, floor.y},
                {bag, colour_of(hues[place]), is_dismayed ? Mood::worried : Mood::calm}, sway);
        const Canvas::Scope placed = canvas.place({.at = {x + 15, floor.y - 8}});
        draw_bag(canvas, {.hue = hues[place], .number = bag}, 32);
    }
}

/// Returns where the feet are.
vec2 Passengers::draw_watcher(Canvas& canvas, const Floor& floor, int bag,
                              const Watcher& watcher) const {
    constexpr int places = 13;
    constexpr float pace = 5;
    const float wanted = glm::mix(floor.left, floor.right,
                                  static_cast<float>((bag * 5 + 7) % places) / (places - 1));
    const float walked = floor.desk + 30 + pace * static_cast<float>(watcher.ticks);
    const auto beat = static_cast<float>(ticks_ + 11 * bag);
    vec2 feet{std::min(walked, wanted), floor.y};
    Figure figure{bag, colour_of(watcher.hue), watcher.mood};
    float tilt = walked < wanted ? 7 * std::sin(beat / 2.5f) : 0;
    float opacity = 1;
    if (watcher.mood == Mood::glad) {
        feet.y -= 12 * benday::hop(std::fmod(beat, 20.0f) / 20);
        figure.left_arm = figure.right_arm = 150;
        opacity = benday::ease_in_out(
            static_cast<float>(cheering_ticks - watcher.ticks_settled.value_or(0)) / 15);
    } else if (watcher.mood == Mood::aghast) {
        figure.left_arm = 140 + 25 * std::sin(beat / 3);
        figure.right_arm = 280 - figure.left_arm;
        tilt = 4 * std::sin(beat / 2);
    }
    draw_at(canvas, feet, figure, tilt, opacity);
    return feet;
}

} // namespace oddjobs::bag_drop
