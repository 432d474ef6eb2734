#include "oddjobs/jobs/dust_up/view/name_tags.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"

namespace oddjobs::dust_up {
namespace {

constexpr float tag_height = 33;

float chip_room(const benday::Frame& frame, int seat) {
    return width_of(frame, {.seat = seat}) + 8;
}

struct Tag {
    int seat = 0;
    std::optional<benday::LabelPart> prompt;
    Rect card;
};

/// Pushes tags of one height apart, and into the area.
void spread_out(std::vector<Tag>& tags, const Rect& area) {
    constexpr int passes = 8;
    std::ranges::sort(tags, {},
                      [](const Tag& tag) { return std::pair(tag.card.centre().x, tag.seat); });
    for (int pass = 0; pass < passes; ++pass) {
        for (auto left = tags.begin(); left != tags.end(); ++left) {
            Rect& card = left->card;
            for (Tag& right : std::ranges::subrange(left + 1, tags.end())) {
                const float overlap = card.corner.x + card.size.x + 4 - right.card.corner.x;
                if (overlap > 0 && std::abs(card.corner.y - right.card.corner.y) < tag_height) {
                    card.corner.x -= overlap / 2;
                    right.card.corner.x += overlap / 2;
                }
            }
            card.corner.x = std::max(
                std::min(card.corner.x, area.corner.x + area.size.x - card.size.x), area.corner.x);
        }
    }
}

} // namespace

void draw_name_tags(const benday::Frame& frame, const Sight& sight, const State& state,
                    benday::SeatSet seats, const Troupe& troupe, const Coach& coach) {
    constexpr int over_feet = 2250;
    constexpr int highest = 5300;
    std::vector<Tag> tags;
    for (int seat = 0; seat < state.seats(); ++seat) {
        const std::optional<benday::ButtonNames>& names = frame.people.at(seat);
        if (!names || !seats[seat]) {
            continue;
        }
        const ivec2 feet = state.aliens[seat].at;
        const ivec2 place{feet.x, std::min(feet.y + over_feet, highest)};
        const std::optional<benday::LabelPart> prompt =
            coach.prompt_for(frame.locale, *names, seat);
        const float width =
            chip_room(frame, seat) + (prompt ? row_width(frame.canvas, {&*prompt, 1}) + 12 : 0);
        for (const vec2 point :
             sight.lens.points_of(place, 600, troupe.nudge_of(seat, frame.blend))) {
            tags.push_back({seat, prompt, benday::centred(point, {width, tag_height})});
        }
    }
    spread_out(tags, sight.lens.area);
    for (const Tag& tag : tags) {
        const vec2 left{tag.card.corner.x, tag.card.centre().y};
        if (tag.prompt) {
            frame.canvas.card(tag.card,
                              {.fill = palette::white, .border = 2, .shadow = 2, .corner = 10});
            draw_row(frame.canvas, {&*tag.prompt, 1},
                     left + vec2{chip_room(frame, tag.seat) + 4, 0});
        }
        draw_seat_tag(frame, {.seat = tag.seat}, left + vec2{chip_room(frame, tag.seat) / 2, 0});
    }
}

} // namespace oddjobs::dust_up
