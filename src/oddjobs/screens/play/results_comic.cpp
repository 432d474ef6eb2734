#include "oddjobs/screens/play/results_comic.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/screens/cards.hpp"
#include "oddjobs/screens/story/comic.hpp"

namespace oddjobs {
namespace {

constexpr float results_margin = 22;
constexpr float honour_height = 84;
constexpr float honour_gap = 10;
constexpr float keepsakes_height = 36;

/// Two to a row.
void draw_honours(const benday::Frame& frame, const LevelStory& story, const benday::Notice& notice,
                  const Rect& area, float seconds) {
    const vec2 size{std::floor((area.size.x - honour_gap) / 2), honour_height};
    for (int seat = 0; seat < std::ssize(story.honours()); ++seat) {
        const vec2 cell{benday::ivec2{seat % 2, seat / 2}};
        const float landed = slide_in(frame, seconds - 0.7f - 0.12f * static_cast<float>(seat));
        if (landed <= 0) {
            continue;
        }
        const benday::Canvas::Scope placed = frame.canvas.place(
            {.at = area.corner + cell * (size + honour_gap) + size / 2.0f, .scale = landed});
        const std::string figure =
            seat < std::ssize(notice.credits) ? notice.credits[seat].value : "";
        draw_honour(frame, seat, story.honours()[seat], figure, benday::centred({}, size));
    }
}

} // namespace

void draw_results_comic(const benday::Frame& frame, Context& context, const LevelStory& story,
                        NoticeCard card, float seconds) {
    constexpr vec2 widest_page{1400, 720};
    benday::Canvas& canvas = frame.canvas;
    Menu& menu = *card.menu;
    const bool is_posing = context.darkroom.is_posing();
    if (is_posing) {
        card.entries.clear();
        card.footnote.clear();
    }
    frame.scene.background = palette::paper;
    const vec2 size{std::min(canvas.size().x, widest_page.x), canvas.size().y};
    const benday::Canvas::Scope centred_page =
        canvas.place({.at = {(canvas.size().x - size.x) / 2, 0}});
    const Rect left{vec2{results_margin},
                    {std::round(size.x * 0.45f), size.y - 2 * results_margin}};
    canvas.card(left,
                {.fill = mix(card.notice.colour.value_or(palette::blue), palette::white, 0.35f),
                 .border = 4,
                 .shadow = 0,
                 .corner = 1,
                 .dots = with_opacity(palette::ink, 0.13f)});
    draw_stamped_notice(frame, card, left, seconds);

    const float right = left.corner.x + left.size.x + results_margin;
    const float width = size.x - right - results_margin;
    const float rows = std::ceil(static_cast<float>(story.honours().size()) / 2);
    const float foot = size.y - results_margin - (is_posing ? 0 : keepsakes_height + honour_gap);
    const float honours_top = foot - rows * (honour_height + honour_gap) + honour_gap;
    draw_comic(frame, story, {{right, results_margin}, {width, honours_top - results_margin - 14}},
               seconds);
    draw_honours(frame, story, card.notice, {{right, honours_top}, {width, 0}}, seconds);
    Pen pen(frame, menu, 1);
    draw_keepsake_buttons(
        pen, context, story,
        {{right, size.y - results_margin - keepsakes_height + 4}, {width, keepsakes_height}});
}

void draw_keepsake_buttons(Pen& pen, Context& context, const LevelStory& story, const Rect& row) {
    Darkroom& darkroom = context.darkroom;
    if (darkroom.is_posing()) {
        return;
    }
    const vec2 size{(row.size.x - honour_gap) / 2, row.size.y};
    Menu::Control page{.id = "save page", .is_aside = true};
    if (story.is_developed()) {
        page.press = [&darkroom] {
            darkroom.save_page("comic");
        };
    }
    Menu::Control gif{.id = "save gif", .is_aside = true};
    if (const std::optional<Incident>& best = story.best(); best && !darkroom.is_making_gif()) {
        gif.press = [&darkroom, footage = story.footage(), incident = *best] {
            darkroom.save_gif(footage, incident);
        };
    }
    pen.button({row.corner, size}, pen.text("STORY_SAVE_PAGE"), palette::glass, std::move(page));
    pen.button({row.corner + vec2{size.x + honour_gap, 0}, size},
               pen.text(darkroom.is_making_gif() ? "STORY_MAKING_GIF" : "STORY_SAVE_GIF"),
               palette::glass, std::move(gif));
}

} // namespace oddjobs
