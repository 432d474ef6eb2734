#include "oddjobs/jobs/sundae_drive/view/hud/receipt.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::Align;
using benday::Canvas;
using benday::Locale;

constexpr float paper_width = 400;
constexpr float edge = 24;
constexpr float line_height = 27;

// Ticks from closing.
constexpr int first_line_at = 40;
constexpr int ticks_a_line = 13;
constexpr int first_star_at = 190;
constexpr int ticks_a_star = 24;

/// A count that is printed if it is not 0.
struct Item {
    std::string_view key;
    int Ledger::* count;
    bool is_money = false;
};

constexpr std::array items{
    Item{"RECEIPT_SOLD", &Ledger::sold},         Item{"RECEIPT_STREAK", &Ledger::best_streak},
    Item{"RECEIPT_DROPPED", &Ledger::dropped},   Item{"RECEIPT_TOPPLED", &Ledger::toppled},
    Item{"RECEIPT_RUN_OVER", &Ledger::run_over}, Item{"RECEIPT_RIVAL", &Ledger::lost_to_rival},
    Item{"RECEIPT_SPENT", &Ledger::spent, true}, Item{"RECEIPT_SALES", &Ledger::sales, true},
    Item{"RECEIPT_TIPS", &Ledger::tips, true},   Item{"RECEIPT_REWARDS", &Ledger::rewards, true}};

std::vector<Item> items_of(const Ledger& today) {
    std::vector<Item> printed;
    std::ranges::copy_if(items, std::back_inserter(printed), [&](const Item& item) {
        return item.count == &Ledger::sales || today.*item.count > 0;
    });
    return printed;
}

/// The till's remark on whatever stood out most.
std::string remark_on(const Locale& locale, const State& state) {
    const Ledger& today = state.progress.today;
    const std::array<std::pair<bool, std::string_view>, 7> remarks{{
        {today.sold == 0, "RECEIPT_REMARK_NOTHING"},
        {today.run_over >= 3, "RECEIPT_REMARK_RUN_OVER"},
        {today.toppled >= 8, "RECEIPT_REMARK_TOPPLED"},
        {today.dropped >= 8, "RECEIPT_REMARK_DROPPED"},
        {today.best_streak >= 15, "RECEIPT_REMARK_STREAK"},
        {today.lost_to_rival >= 6, "RECEIPT_REMARK_RIVAL"},
        {state.progress.day > 0 && today.takings() == state.progress.best_day,
         "RECEIPT_REMARK_BEST"},
    }};
    const auto* const found =
        std::ranges::find(remarks, true, &std::pair<bool, std::string_view>::first);
    return found != remarks.end()
               ? locale.text(found->second)
               : locale.text("RECEIPT_REMARK_" +
                             std::to_string(stars_today(state.progress, state.tuning)));
}

void draw_paper(Canvas& canvas, float height) {
    constexpr int teeth = 20;
    std::vector<vec2> outline{{0, 0}, {paper_width, 0}};
    for (int corner = 2 * teeth; corner >= 0; --corner) {
        outline.emplace_back(paper_width * corner / (2 * teeth),
                             height - (corner % 2 == 0 ? 0 : 9));
    }
    canvas.shape(outline, {.fill = palette::white, .shadow = 8});
}

void draw_stars(const benday::Frame& frame, const State& state, float y, float ticks) {
    Canvas& canvas = frame.canvas;
    const int stars = stars_today(state.progress, state.tuning);
    for (int star = 0; star < most_stars; ++star) {
        const vec2 at{paper_width / 2 + 104.0f * (star - 1), y};
        canvas.icon("star", at, 62);
        canvas.text(money_text(frame.locale, takings_for(state.progress, state.tuning, star + 1)),
                    at + vec2{0, 44}, Align::centre, {.size = 18, .colour = hud_violet});
        const float stamped = benday::overshoot((ticks - first_star_at - ticks_a_star * star) / 14);
        if (star < stars && stamped > 0) {
            const Canvas::Scope placed =
                canvas.place({.at = at, .tilt = 9.0f * (star - 1), .scale = stamped});
            canvas.icon("star_won", {}, 78);
        }
    }
}

void draw_onward(const benday::Frame& frame, const State& state, vec2 at) {
    const auto* const person =
        std::ranges::find_if(frame.people, [](const auto& names) { return names.has_value(); });
    if (person == frame.people.end() || state.ticks_closed < printing_ticks) {
        return;
    }
    const bool is_last = state.tally.days == state.days_to_play;
    const std::array parts{benday::LabelPart{
        .key = person->value_or(benday::ButtonNames{})[benday::Button::use],
        .text = frame.locale.text(is_last ? "MENU_CARRY_ON" : "RECEIPT_NEXT_DAY")}};
    const vec2 size{std::round(row_width(frame.canvas, parts)) + 28, 44};
    frame.canvas.card({at, size}, {.fill = palette::yellow});
    draw_row(frame.canvas, parts, at + vec2{14, size.y / 2});
}

} // namespace

void draw_receipt(const benday::Frame& frame, const State& state) {
    Canvas& canvas = frame.canvas;
    const Ledger& today = state.progress.today;
    const std::vector<Item> printed = items_of(today);
    const float ticks = static_cast<float>(state.ticks_closed.value_or(0)) + frame.blend;
    const float height = 360 + line_height * static_cast<float>(printed.size());
    draw_onward(frame, state, {paper_width + 110, canvas.size().y - 84});

    // The paper feeds up from the bottom of the picture.
    const float fed = std::clamp((ticks - 20) / (first_star_at - 30), 0.0f, 1.0f);
    const float top = frame.shake ? glm::mix(canvas.size().y, (canvas.size().y - height) / 2, fed)
                                  : (canvas.size().y - height) / 2;
    const Canvas::Scope placed = canvas.place({.at = {70, top}, .tilt = -1.5f});
    draw_paper(canvas, height);
    canvas.icon("sundae", {46, 44}, 52);
    canvas.text(frame.locale.text("SUNDAE_DRIVE"), {paper_width / 2 + 20, 34}, Align::centre,
                {.size = 32, .room = 280});
    canvas.text(frame.locale.text("SUNDAE_DAY", {{"DAY", state.progress.day + 1}}),
                {paper_width / 2 + 20, 64}, Align::centre, {.size = 20, .colour = hud_violet});
    float y = 104;
    const auto print = [&](const std::string& left, const std::string& right, float size) {
        canvas.text(
            left, {edge, y}, Align::left,
            {.size = size,
             .room = paper_width - 2 * edge - canvas.measure(right, {.size = size}).x - 10});
        canvas.text(right, {paper_width - edge, y}, Align::right, {.size = size});
        y += line_height;
    };
    for (const Item& item : printed) {
        if (item.count == &Ledger::sales) {
            canvas.fill({{edge, y - 10}, {paper_width - 2 * edge, 2}}, palette::smoke);
            y += 10;
        }
        const int count = today.*item.count;
        print(frame.locale.text(item.key),
              item.is_money ? money_text(frame.locale, count) : std::to_string(count), 20);
    }
    canvas.fill({{edge, y - 8}, {paper_width - 2 * edge, 3}}, palette::ink);
    y += 18;
    print(frame.locale.text("RECEIPT_TOTAL"), money_text(frame.locale, today.takings()), 30);
    draw_stars(frame, state, y + 32, ticks);
    canvas.text(remark_on(frame.locale, state), {paper_width / 2, y + 138}, Align::centre,
                {.size = 21, .colour = hud_violet, .room = paper_width - 2 * edge, .lines = 3});
}

const char* receipt_cue(const State& state) {
    const int ticks = state.is_race ? 0 : state.ticks_closed.value_or(0);
    if (ticks >= first_star_at) {
        const int since = ticks - first_star_at;
        return since % ticks_a_star == 0 &&
                       since / ticks_a_star < stars_today(state.progress, state.tuning)
                   ? "receipt_star"
                   : nullptr;
    }
    return ticks >= first_line_at && ticks % ticks_a_line == 0 ? "receipt_line" : nullptr;
}

} // namespace oddjobs::sundae_drive
