#include "oddjobs/jobs/sundae_drive/view/hud/banners.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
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

constexpr int banner_ticks = 170;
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
    const auto plain = [&](const std::string& icon, const std::string& key,
                           Colour colour = palette::yellow) {
        return Words{icon, locale.text(key),
                     locale.text(key + "_NOTE", {{"COUNT", news.event.amount}}), colour};
    };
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
    case Happening::parked:
        return plain("pitch", "SUNDAE_PARKED_" + std::to_string(news.event.amount), palette::mint);
    case Happening::missed:
        return plain(
            "brake",
            std::array{"SUNDAE_MISSED_SHORT", "SUNDAE_MISSED_WIDE", "SUNDAE_MISSED_LONG"}.at(
                std::clamp(news.event.amount, -1, 1) + 1),
            palette::pavement);
    case Happening::saw_view:
        return plain("site_hill", "SUNDAE_VIEW", pale_pink);
    case Happening::cleared_jump:
    case Happening::scored:
        return plain(news.event.what == Happening::scored ? "giant_ball" : "ramp", "SUNDAE_STUNT",
                     palette::mint);
    case Happening::tower_loaded:
        return plain("tower", "SUNDAE_TOWER_LOADED", pale_pink);
    case Happening::tower_delivered:
        return plain("tower", "SUNDAE_TOWER_DELIVERED", palette::mint);
    case Happening::tower_lost:
        return plain("tower", "SUNDAE_TOWER_LOST", palette::pavement);
    case Happening::crowd_came:
        return plain("crowd", "SUNDAE_CROWD_CAME");
    case Happening::range_grew:
        return plain("hatch",
                     news.range.has_toppings && news.range.scoops < most_scoops
                         ? "SUNDAE_TOPPINGS"
                         : "SUNDAE_SCOOPS_" + std::to_string(std::max(news.range.scoops, 2)),
                     pale_pink);
    case Happening::rival_came:
        return plain("rival", "SUNDAE_RIVAL_CAME", palette::lawn);
    case Happening::last_orders:
        return plain("moon", "SUNDAE_LAST_ORDERS");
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
    constexpr std::size_t longest_wait = 2;
    const bool is_stop = event.what == Happening::parked || event.what == Happening::missed;
    const bool is_stunt = event.what == Happening::cleared_jump || event.what == Happening::scored;
    const bool is_news = event.what >= Happening::saw_view || is_stop ||
                         (is_stunt && event.amount > 0 && state.city.middle().site);
    if (event.what == Happening::closed) {
        waiting_.clear();
        age_ = 0;
    }
    // A new region's name is on its own card too, so it does not wait long for its turn.
    if (!is_news || event.what == Happening::closed ||
        (event.what == Happening::found_region && waiting_.size() >= longest_wait)) {
        return;
    }
    const Block* there = state.city.block_at(event.at);
    const bool is_next_door = there != nullptr && event.what == Happening::found_landmark;
    const Block& block = is_next_door ? *there : state.city.middle();
    const News news{event, block.region, state.buzz, state.progress.day,
                    range_of(state.progress, state.tuning)};
    if (is_stop || event.what == Happening::found_landmark || event.what == Happening::saw_view) {
        // These are about what is on the screen just now.
        waiting_.push_front(news);
        age_ = 0;
    } else {
        waiting_.push_back(news);
    }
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
    Words words = words_for(frame.locale, state.progress, waiting_.front());
    // Advice on parking is no use to a passenger.
    const Event& event = waiting_.front().event;
    const int driver = seat_at(state, Post::wheel);
    if (event.what == Happening::parked && driver != nobody && !frame.people.at(driver)) {
        words.note = frame.locale.text(
            "SUNDAE_STOP_BONUS", {{"PERCENT", event.amount * state.tuning.market.stop_percent}});
    }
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

benday::LabelPart occasion_label(const Locale& locale, const State& state) {
    const Words words = occasion_words(locale, state.progress, state.buzz);
    return {.icon = words.icon,
            .text = state.buzz.occasion == Occasion::craze ? words.note : words.title};
}

} // namespace oddjobs::sundae_drive
