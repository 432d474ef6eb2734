#include "oddjobs/jobs/dust_up/view/crumbs.hpp"

#include "benday/core/easing.hpp"
#include "benday/ui/labels.hpp"
#include "oddjobs/art/palette.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

using benday::rgb;

constexpr int word_ticks = 38;

/// What flies off each kind of thing.
constexpr std::array<Colour, kind_names.size()> crumb_colours{
    rgb(0x7a4a32),   palette::water, palette::smoke, palette::white, palette::walls[2],
    palette::blue,   palette::white, palette::paper, palette::lawn,  palette::white,
    palette::yellow, rgb(0xc98a52),  rgb(0x7a4a32),  rgb(0xf0b35e)};

constexpr std::array<std::string_view, 3> crashes{"DUST_CRASH", "DUST_SMASH", "DUST_CRUNCH"};
constexpr std::array<std::string_view, 2> gleams{"DUST_TING", "DUST_SHINE"};

} // namespace

Crumbs::Crumbs(const State& state) : state_(state) {}

void Crumbs::advance(std::span<const Event> events) {
    std::erase_if(bits_, [](const Bit& bit) { return bit.age + 1 >= bit.spray.ticks; });
    std::erase_if(words_, [](const Word& word) { return word.age + 1 >= word_ticks; });
    for (Bit& bit : bits_) {
        ++bit.age;
    }
    for (Word& word : words_) {
        ++word.age;
    }
    for (const Event& event : events) {
        hear(event);
    }
}

void Crumbs::hear(const Event& event) {
    const Kind kind = event.thing == nothing ? Kind{} : state_.things.at(event.thing).kind;
    Spray crumbs{.layer = "crumb",
                 .colour = crumb_colours.at(static_cast<std::size_t>(kind)),
                 .height = 600,
                 .lift = 70,
                 .gravity = 6,
                 .ticks = 34};
    Spray sparkles{.layer = "sparkle", .colour = palette::white, .height = 700, .lift = 15};
    const Spray dust{
        .layer = "puff", .colour = palette::white, .count = 3, .speed = 28, .ticks = 16};
    switch (event.what) {
    case Happening::broke:
        crumbs.count = 11;
        add(dust, event.at);
        say(random_.pick(crashes), mix(colour_of(Side::mess), palette::white, 0.45f), event.at);
        [[fallthrough]];
    case Happening::damaged:
        add(crumbs, event.at);
        break;
    case Happening::cleaned:
        sparkles.count = 9;
        sparkles.colour = palette::yellow;
        say(random_.pick(gleams), colour_of(Side::tidy), event.at);
        [[fallthrough]];
    case Happening::mended:
    case Happening::goody_came:
    case Happening::bubble_burst:
        add(sparkles, event.at);
        break;
    case Happening::jumped:
    case Happening::landed:
    case Happening::sprang:
        add(dust, event.at);
        break;
    case Happening::bounced:
        say("DUST_BOING", palette::orange, event.at - ivec2{0, alien_height});
        break;
    case Happening::boosted:
        add(sparkles, event.at);
        say("DUST_ZOOM", palette::yellow, event.at);
        break;
    case Happening::whirled:
        say("DUST_WHOOSH", palette::glass, event.at);
        break;
    case Happening::took_bubbles:
        say("DUST_BLOOP", palette::walls[4], event.at);
        break;
    default:
        break;
    }
}

void Crumbs::add(const Spray& spray, ivec2 at) {
    for (int made = 0; made < spray.count; ++made) {
        const float across = random_.uniform(-1, 1);
        const float up = random_.uniform(-0.3f, 1);
        const float size = random_.uniform(0.8f, 1.4f);
        bits_.push_back({spray, at, vec2{across, up} * spray.speed + vec2{0, spray.lift}, size});
    }
}

/// A word takes the place of one that it would cover. It stays under the ceiling.
void Crumbs::say(std::string_view key, Colour colour, ivec2 at) {
    constexpr int height = 2000;
    const ivec2 place{at.x, floor_of(at) + height};
    std::erase_if(words_, [&](const Word& word) {
        return word.at.y == place.y && state_.house.ring.distance(word.at.x, at.x) <= cell_width;
    });
    words_.push_back({key, colour, place});
}

void Crumbs::draw(const Sight& sight, float blend) const {
    for (const Bit& bit : bits_) {
        const float ticks = static_cast<float>(bit.age) + blend;
        const float fallen = bit.spray.gravity * ticks * ticks / 2;
        vec2 flown = bit.velocity * ticks + vec2{0, bit.spray.height - fallen};
        flown.y = std::max(flown.y, static_cast<float>(floor_of(bit.origin) - bit.origin.y));
        const float left = 1 - ticks / static_cast<float>(bit.spray.ticks);
        const benday::Slant slant{.tilt = 0.2f * flown.x,
                                  .scale = bit.size * benday::ease_in_out(2.5f * left)};
        sight.at(
            bit.origin, 300,
            [&] { sight.brush.draw("bits", bit.spray.layer, bit.spray.colour, slant); }, flown);
    }
}

void Crumbs::draw_words(const Sight& sight, const benday::Locale& locale, float blend) const {
    Canvas& canvas = sight.brush.canvas;
    for (const Word& word : words_) {
        const float life = (static_cast<float>(word.age) + blend) / word_ticks;
        const float size = benday::overshoot(life * 5) * benday::ease_in_out((1 - life) * 5);
        for (const vec2 point : sight.lens.points_of(word.at, cell_width)) {
            const Canvas::Scope placed = canvas.place({.at = point, .tilt = -7, .scale = size});
            benday::draw_burst(canvas, locale.text(word.key), word.colour, 19);
        }
    }
}

} // namespace oddjobs::dust_up
