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
constexpr std::array<Colour, kinds.size()> crumb_colours{
    rgb(0x7a4a32),  palette::green, palette::smoke,  palette::white, palette::walls[2],
    palette::blue,  palette::water, palette::yellow, palette::paper, palette::white,
    palette::white, palette::smoke, palette::orange, palette::lawn,  palette::water,
    palette::water, palette::white, rgb(0xc98a52),   rgb(0x7a4a32),  rgb(0xf0b35e),
    rgb(0x7a4a32)};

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
    const Cue& cue = cue_for(event.what);
    spray_for(event, cue.spray);
    if (event.what == Happening::broke) {
        say({event.count > 0 ? "DUST_CHAIN" : random_.pick(crashes),
             event.count > 0 ? palette::yellow : cue.colour, event.at, event.count + 1});
    } else if (event.what == Happening::cleaned) {
        say({random_.pick(gleams), cue.colour, event.at});
    } else if (!cue.word.empty()) {
        say({cue.word, cue.colour, event.at, event.count});
    }
}

void Crumbs::spray_for(const Event& event, Cue::Spray kind) {
    const Kind thing = event.thing == nothing ? Kind{} : state_.things.at(event.thing).kind;
    const auto thrown = [](Colour colour, int count) {
        return Spray{.layer = "crumb",
                     .colour = colour,
                     .count = count,
                     .height = 600,
                     .lift = 70,
                     .gravity = 6,
                     .ticks = 34};
    };
    const auto glinting = [](Colour colour, int count, float speed) {
        return Spray{.layer = "sparkle",
                     .colour = colour,
                     .count = count,
                     .height = 700,
                     .speed = speed,
                     .lift = 15};
    };
    const Spray dust{
        .layer = "puff", .colour = palette::white, .count = 3, .speed = 28, .ticks = 16};
    const Colour own = crumb_colours.at(static_cast<std::size_t>(thing));
    // In the order of `Cue::Spray`.
    const std::array sprays{Spray{.count = 0},
                            dust,
                            thrown(own, 4),
                            thrown(own, 12),
                            glinting(palette::white, 4, 50),
                            glinting(palette::yellow, 9, 50),
                            glinting(palette::yellow, 7, 95),
                            thrown(palette::water, 9),
                            thrown(colour_of(Side::mess), 9),
                            thrown(palette::ink, 5)};
    add(sprays.at(static_cast<std::size_t>(kind)), event.at);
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
void Crumbs::say(Word said) {
    constexpr int height = 2150;
    said.at.y = floor_of(said.at) + height;
    std::erase_if(words_, [&](const Word& word) {
        return state_.house.are_within(word.at, said.at, cell_width);
    });
    words_.push_back(said);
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
            const Canvas::Scope placed = canvas.place(
                {.at = point, .tilt = -7, .scale = size * std::max(1.0f, 1.4f * sight.brush.zoom)});
            benday::draw_burst(canvas, locale.text(word.key, {{"COUNT", word.count}}), word.colour,
                               19);
        }
    }
}

} // namespace oddjobs::dust_up
