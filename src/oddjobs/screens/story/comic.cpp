#include "oddjobs/screens/story/comic.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/profile/seat_names.hpp"

namespace oddjobs {
namespace {

using benday::Align;
using benday::Canvas;
using benday::key_for;
using benday::Rect;
using benday::vec2;

constexpr float comic_gutter = 14;

/// The best is as wide as the page, above the others if it came first, and else below.
std::vector<Rect> lay_out_panels(const LevelStory& story, const Rect& area) {
    const std::vector<LevelStory::Panel>& panels = story.panels();
    if (panels.size() == 1) {
        return {area};
    }
    const bool is_wide_first = panels.front().incident == story.best();
    const float wide_height = std::round((area.size.y - comic_gutter) * 0.54f);
    const float row_height = area.size.y - comic_gutter - wide_height;
    const Rect wide{area.corner + vec2{0, is_wide_first ? 0 : row_height + comic_gutter},
                    {area.size.x, wide_height}};
    const Rect row{area.corner + vec2{0, is_wide_first ? wide_height + comic_gutter : 0},
                   {area.size.x, row_height}};
    std::vector<Rect> areas{row};
    if (panels.size() > 2) {
        const float left =
            std::round((row.size.x - comic_gutter) * (is_wide_first ? 0.46f : 0.54f));
        areas = {{row.corner, {left, row_height}},
                 {row.corner + vec2{left + comic_gutter, 0},
                  {row.size.x - left - comic_gutter, row_height}}};
    }
    areas.insert(is_wide_first ? areas.begin() : areas.end(), wide);
    return areas;
}

/// No joke is told twice on a page.
std::string caption_in(const benday::Locale& locale, const LevelStory& story,
                       const Incident& incident) {
    const benday::SeatNames& names = story.footage().recording->names;
    int repeats = 0;
    bool is_same_seat = false;
    for (const LevelStory::Panel& other : story.panels()) {
        if (other.incident.tick < incident.tick && other.incident.name == incident.name) {
            ++repeats;
            is_same_seat = is_same_seat || other.incident.seat == incident.seat;
        }
    }
    if (repeats == 0) {
        return caption_of(locale, incident, names);
    }
    return locale.text((is_same_seat ? "STORY_AGAIN_" : "STORY_LIKEWISE_") +
                           std::to_string(std::min(repeats, 2)),
                       {{"NAME", person_name(locale, names, incident.seat)}});
}

void draw_panel(const benday::Frame& frame, const LevelStory& story, const LevelStory::Panel& panel,
                const Rect& area) {
    Canvas& canvas = frame.canvas;
    const benday::Colour tint = mix(palette::seats.at(panel.incident.seat), palette::white, 0.35f);
    canvas.card(area, {.fill = tint,
                       .border = 4,
                       .shadow = 0,
                       .corner = 1,
                       .dots = with_opacity(palette::ink, 0.13f)});
    if (panel.picture) {
        draw_cropped(canvas, panel.picture, {area.corner + 2.0f, area.size - 4.0f});
    }
    {
        const bool is_wide = area.size.x > 1.9f * area.size.y;
        const Canvas::Scope placed = canvas.place(
            {.at = area.corner + area.size * vec2{0.8f, is_wide ? 0.62f : 0.82f}, .tilt = 8});
        draw_incident_word(frame, panel.incident, is_wide ? 34 : 21);
    }
    const std::string caption = caption_in(frame.locale, story, panel.incident);
    const benday::Lettering lettering{.size = 18, .room = area.size.x - 26, .lines = 3};
    const Rect box{area.corner - vec2{3, 4}, canvas.measure(caption, lettering) + vec2{18, 6}};
    canvas.card(box, {.fill = palette::yellow, .shadow = 3, .corner = 1});
    canvas.text(caption, box.centre(), Align::centre, lettering);
}

} // namespace

std::string caption_of(const benday::Locale& locale, const Incident& incident,
                       const benday::SeatNames& names) {
    return locale.text(key_for("MOMENT_", incident.name),
                       {{"NAME", person_name(locale, names, incident.seat)}});
}

std::string award_for(const benday::Locale& locale, const std::string& feat) {
    return locale.text(key_for("MOMENT_", feat.empty() ? "none" : feat) + "_AWARD");
}

std::string feat_count(const benday::Locale& locale, const std::string& feat, int count) {
    return locale.text(key_for("MOMENT_", feat.empty() ? "none" : feat) + "_COUNT",
                       {{"COUNT", count}});
}

void draw_incident_word(const benday::Frame& frame, const Incident& incident, float letter_size) {
    draw_burst(frame.canvas, frame.locale.text(key_for("MOMENT_", incident.name) + "_WORD"),
               palette::seats.at(incident.seat), letter_size);
}

void draw_cropped(Canvas& canvas, const benday::ImageRef& picture, const Rect& area) {
    const vec2 size{picture->size};
    const Canvas::Scope clipped = canvas.clip(area);
    // Its subject goes a little below the middle, clear of the caption.
    constexpr float drop = 0.1f;
    const float scale = std::max(area.size.x / size.x, (1 + 2 * drop) * area.size.y / size.y);
    canvas.picture(picture,
                   benday::centred(area.centre() + vec2{0, drop * area.size.y}, size * scale));
}

void draw_comic(const benday::Frame& frame, const LevelStory& story, const Rect& area,
                float seconds) {
    constexpr float apart = 0.22f;
    if (story.panels().empty()) {
        return;
    }
    const std::vector<Rect> areas = lay_out_panels(story, area);
    for (std::size_t index = 0; index < areas.size(); ++index) {
        const float landed =
            frame.shake ? benday::overshoot((seconds - apart * static_cast<float>(index)) / 0.3f)
                        : 1;
        if (landed > 0) {
            const Canvas::Scope placed =
                frame.canvas.place({.at = areas[index].centre(), .scale = landed});
            draw_panel(frame, story, story.panels().at(index),
                       benday::centred({}, areas[index].size));
        }
    }
}

void draw_honour(const benday::Frame& frame, int seat, const Honour& honour,
                 const std::string& figure, const Rect& card) {
    constexpr float head_height = 30;
    Canvas& canvas = frame.canvas;
    const Rect head{card.corner, {card.size.x, head_height}};
    canvas.card(card, {.fill = palette::white, .shadow = 3});
    canvas.card(head, {.fill = palette::seats.at(seat), .shadow = 0});
    const benday::Lettering of_figure = benday::outlined(21, card.size.x / 2);
    const float room = head.size.x - canvas.measure(figure, of_figure).x - 12;
    letter_seat(
        frame, seat,
        {head.corner,
         {width_of(frame, {.seat = seat, .room = room, .height = head_height}) + 4, head_height}});
    canvas.text(figure, head.corner + vec2{head.size.x - 8, head_height / 2}, Align::right,
                of_figure);
    const vec2 middle = card.centre() + vec2{0, head_height / 2};
    const float width = card.size.x - 10;
    canvas.text(honour.is_second ? frame.locale.text("STORY_UNDERSTUDY")
                                 : award_for(frame.locale, honour.feat),
                middle - vec2{0, 11}, Align::centre,
                {.size = 23, .colour = palette::red, .room = width});
    canvas.text(feat_count(frame.locale, honour.feat, honour.count), middle + vec2{0, 13},
                Align::centre, {.size = 18, .room = width});
}

} // namespace oddjobs
