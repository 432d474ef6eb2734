#include "oddjobs/jobs/dust_up/view/space_view.hpp"

#include "oddjobs/art/palette.hpp"

#include <cmath>

namespace oddjobs::dust_up {
namespace {

using benday::rgb;

/// In the order of the houses.
constexpr std::array<Decor, house_names.size()> decors{{
    {rgb(0x3b2f75), rgb(0xc98a52), rgb(0xff8f70), rgb(0x8fdcf0)},
    {rgb(0x232c62), rgb(0xe58f4f), rgb(0x7fd1c7), rgb(0xf7a8c4)},
    {rgb(0x40245e), rgb(0x7a5bc7), rgb(0x6fb4ff), rgb(0xffc857)},
}};

} // namespace

const Decor& decor_of(int house) {
    return decors.at(house);
}

SpaceView::SpaceView(const State& state) : state_(state) {
    constexpr int between_stars = 600;
    benday::Random random(house_names.at(state.house.style), "stars");
    for (const int slowness : {8, 4, 2}) {
        StarLayer layer{.slowness = slowness};
        const int length = state.house.ring.length / slowness;
        for (int x = 0; x < length; x += between_stars) {
            const int shift = random.below(between_stars);
            const int height = random.between(-4200, 4200);
            const float size = random.uniform(0.4f, 0.7f) + 1.2f / static_cast<float>(slowness);
            layer.stars.push_back({{x + shift, height + upper_floor / slowness}, size});
        }
        layers_.push_back(layer);
    }
}

void SpaceView::advance() {
    constexpr int streaming = 12;
    spun_ = state_.house.ring.wrap(spun_ + streaming * state_.conditions.drift);
}

void SpaceView::draw(const Sight& sight, Moment moment) const {
    const House& house = state_.house;
    const Decor& decor = decor_of(house.style);
    Canvas& canvas = sight.brush.canvas;
    const auto layer_at = [&](int slowness) {
        return Sight(canvas, sight.lens.distant(slowness, house.anchor + spun_),
                     sight.brush.painted_zoom / 10);
    };
    for (const StarLayer& layer : layers_) {
        const Sight far = layer_at(layer.slowness);
        for (const Star& star : layer.stars) {
            const float twinkle = std::sin(2 * moment.seconds() + static_cast<float>(star.at.y));
            far.at(star.at, 200, [&] {
                far.brush.draw("bits", "star", palette::white,
                               {.scale = star.size * (1 + 0.2f * twinkle)});
            });
        }
    }
    const Sight near = layer_at(2);
    const int half_way = near.lens.ring.length / 2;
    near.at({3000, 3900}, 1000, [&] { near.brush.draw("bits", "planet", decor.planet); });
    near.at({3000 + half_way, 3500}, 1000,
            [&] { near.brush.draw("bits", "ringed-planet", decor.moon); });
}

} // namespace oddjobs::dust_up
