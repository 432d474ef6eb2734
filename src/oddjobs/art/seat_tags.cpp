#include "oddjobs/art/seat_tags.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/profile/seat_names.hpp"

namespace oddjobs {
namespace {

using benday::vec2;

constexpr float tag_padding = 5;

/// What a tag of some size has room for.
struct TagWords {
    std::string name;
    benday::Lettering lettering;
    float shape = 0; ///< Its width, with the gap after it.
    float width = 0; ///< Of the shape and the name.
};

TagWords words_for(const benday::Frame& frame, int seat, vec2 room) {
    TagWords words{.name = seat_name(frame, seat),
                   .lettering = benday::outlined(std::clamp(0.68f * room.y, 18.0f, 26.0f)),
                   .shape = std::clamp(0.66f * room.y, 16.0f, 26.0f) + 2};
    const auto measure = [&] {
        words.width = words.shape + frame.canvas.measure(words.name, words.lettering).x;
        return room.x <= 0 || words.width + 2 * tag_padding <= room.x;
    };
    if (!measure()) {
        words.lettering.size = 18;
    }
    while (!measure() && words.name.size() > seat_initials(frame, seat).size()) {
        benday::pop_character(words.name);
    }
    return words;
}

void draw_words(benday::Canvas& canvas, int seat, const TagWords& words, vec2 centre) {
    const vec2 left = centre - vec2{words.width / 2, 0};
    canvas.icon(shape_of_seat(seat), left + vec2{words.shape / 2 - 1, 0}, words.shape - 2);
    canvas.text(words.name, left + vec2{words.shape, 0}, benday::Align::left, words.lettering);
}

} // namespace

/// None of them is a shape that a job gives to something else, as Bag Drop does to its flights.
std::string_view shape_of_seat(int seat) {
    constexpr std::array<std::string_view, benday::most_seats> shapes{
        "shape_heart", "shape_diamond", "shape_bolt", "shape_club"};
    return shapes.at(seat);
}

float width_of(const benday::Frame& frame, const SeatTag& tag) {
    return std::ceil(words_for(frame, tag.seat, {tag.room, tag.height}).width + 2 * tag_padding);
}

void draw_seat_tag(const benday::Frame& frame, const SeatTag& tag, vec2 centre) {
    const TagWords words = words_for(frame, tag.seat, {tag.room, tag.height});
    frame.canvas.card(
        benday::centred(centre, {std::ceil(words.width + 2 * tag_padding), tag.height}),
        {.fill = tag.fill.value_or(palette::seats.at(tag.seat)),
         .border = 2,
         .shadow = 0,
         .corner = 9});
    draw_words(frame.canvas, tag.seat, words, centre);
}

void draw_seat_pin(benday::Canvas& canvas, int seat, vec2 tip) {
    constexpr float disc = 27;
    const benday::Canvas::Scope pinned = canvas.place({.at = tip});
    const benday::Paper paper{
        .fill = palette::seats.at(seat), .border = 2.5f, .shadow = 0, .corner = disc / 2};
    const vec2 middle{0, disc / 2 - seat_pin_height};
    canvas.shape({{-9, -16}, {9, -16}, {0, 0}}, paper);
    canvas.card(benday::centred(middle, vec2{disc}), paper);
    canvas.icon(shape_of_seat(seat), middle, 19);
}

void letter_seat(const benday::Frame& frame, int seat, const benday::Rect& card) {
    draw_words(frame.canvas, seat, words_for(frame, seat, card.size), card.centre());
}

} // namespace oddjobs
