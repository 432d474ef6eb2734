#include "oddjobs/jobs/sundae_drive/view/banners.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Align;
using benday::Canvas;
using benday::centred;
using benday::Locale;
using benday::Rect;

constexpr int banner_ticks = 190;
constexpr float sliding_ticks = 22;

constexpr Colour pale_pink = benday::rgb(0xffc2dc);

struct Words {
    std::string icon;
    std::string title;
    std::string note;
    Colour colour = palette::yellow;
};

Words occasion_words(const Locale& locale, const Progress& progress, const Buzz& buzz) {
    const auto words = [&](const std::string& icon, const std::string& key) {
        const std::string flavour = flavour_name(locale, progress, buzz.flavour);
        return Words{icon, locale.text(key), locale.text(key + "_NOTE", {{"FLAVOUR", flavour}})};
    };
    if (buzz.occasion == Occasion::heatwave) {
        return words("sun", "SUNDAE_HEATWAVE");
    }
    return buzz.occasion == Occasion::craze ? words("sundae", "SUNDAE_CRAZE")
                                            : words("party", "SUNDAE_SCHOOL_OUT");
}

Words words_for(const Locale& locale, const Progress& progress, const Banners::News& news) {
    const std::vector<Locale::Value> reward{{"MONEY", news.event.amount}};
    switch (news.event.what) {
    case Happening::found_region:
        return {"wheel", region_name(locale, news.region), locale.text("SUNDAE_NEW_REGION"),
                pale_pink};
    case Happening::found_landmark:
        return {"landmark", landmark_name(locale, news.region.quarter),
                locale.text("SUNDAE_NEW_LANDMARK", reward), palette::mint};
    case Happening::order_done:
        return {"star_won", locale.text("SUNDAE_ORDER_DONE"), locale.text("HUD_PAY_GAIN", reward),
                palette::mint};
    case Happening::earned_livery:
        return {"truck", livery_name(locale, news.event.amount), locale.text("SUNDAE_NEW_LIVERY"),
                pale_pink};
    case Happening::new_day:
        return {"order", locale.text("SUNDAE_DAY", {{"DAY", news.day + 1}}),
                locale.text("SUNDAE_NEW_ORDERS")};
    default:
        return occasion_words(locale, progress, news.buzz);
    }
}

} // namespace

void Banners::advance(const Step& step) {
    if (step.has_ticked && !waiting_.empty() && ++age_ >= banner_ticks) {
        waiting_.pop_front();
        age_ = 0;
    }
}

void Banners::react(const State& state, const Event& event) {
    constexpr std::array newsworthy{Happening::found_region, Happening::found_landmark,
                                    Happening::order_done,   Happening::earned_livery,
                                    Happening::new_day,      Happening::buzz_began};
    if (std::ranges::count(newsworthy, event.what) == 0) {
        return;
    }
    const Block* there = state.city.block_at(event.at);
    const bool is_next_door = there != nullptr && event.what == Happening::found_landmark;
    const Block& block = is_next_door ? *there : state.city.middle();
    waiting_.push_back({event, block.region, state.buzz, state.progress.day});
}

void Banners::draw(const benday::Frame& frame, const State& state, const Rect& corner,
                   std::vector<Rect>& taken) const {
    constexpr benday::Lettering title{.size = 32, .room = 420};
    constexpr benday::Lettering note{.size = 20, .room = 420};
    constexpr float icon_room = 68;
    if (waiting_.empty()) {
        return;
    }
    Canvas& canvas = frame.canvas;
    const Words words = words_for(frame.locale, state.progress, waiting_.front());
    const float widest =
        std::max(canvas.measure(words.title, title).x, canvas.measure(words.note, note).x);
    const vec2 size{std::round(widest) + icon_room + 22, 78};

    // In a narrow picture it goes below the cards.
    const bool fits_between = (canvas.size().x - size.x) / 2 > corner.size.x;
    const vec2 rest{canvas.size().x / 2, (fits_between ? 24 : corner.size.y + 12) + size.y / 2};
    taken.push_back(centred(rest, size + 10.0f));

    const float ticks = age_ + frame.blend;
    const float shown = benday::overshoot(ticks / sliding_ticks) *
                        benday::ease_in_out((banner_ticks - ticks) / sliding_ticks);
    const float away = frame.shake ? (1 - shown) * (rest.y + size.y) : 0;
    const Canvas::Scope placed =
        canvas.place({.at = rest - vec2{0, away}, .tilt = -1.5f, .opacity = std::min(shown, 1.0f)});
    const float left = -size.x / 2;
    canvas.card(centred({}, size), {.fill = words.colour});
    canvas.icon(words.icon, {left + 36, 0}, 48);
    canvas.text(words.title, {left + icon_room, -14}, Align::left, title);
    canvas.text(words.note, {left + icon_room, 20}, Align::left, note);
}

void draw_occasion(const benday::Frame& frame, const State& state, vec2 corner,
                   std::vector<Rect>& taken) {
    const Buzz& buzz = state.buzz;
    if (buzz.occasion == Occasion::none) {
        return;
    }
    Canvas& canvas = frame.canvas;
    const Words words = occasion_words(frame.locale, state.progress, buzz);
    const std::array<benday::LabelPart, 2> parts{
        {{.icon = words.icon, .text = buzz.occasion == Occasion::craze ? words.note : words.title},
         {.text = benday::minutes_and_seconds(buzz.ticks_left / benday::ticks_per_second)}}};
    const float width = std::round(row_width(canvas, parts)) + 18;
    const Rect card{corner - vec2{width, 0}, {width, 33}};
    canvas.card(card, {.fill = palette::yellow, .shadow = 4});
    draw_row(canvas, parts, card.corner + vec2{9, card.size.y / 2});
    taken.push_back(card);
}

} // namespace oddjobs::sundae_drive
