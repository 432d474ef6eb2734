#include "oddjobs/jobs/sundae_drive/art/city/houses.hpp"

#include "oddjobs/jobs/sundae_drive/art/city/rooftops.hpp"
#include "oddjobs/jobs/sundae_drive/art/city/signs.hpp"

namespace oddjobs::art::city {
namespace {

/// Leaves room for awnings and eaves.
constexpr float setback = 0.56f;
constexpr float ground_storey = 3.5f;
constexpr float window_spacing = 2.6f;

/// Raises one house, a floor at a time.
class Builder {
public:
    Builder(Sketch& sketch, const Plot& plot, const Style& style, Random& random)
        : sketch_(sketch), plot_(plot), style_(style), random_(random),
          paint_(pick_coat(style, random)), walls_(plot.size - vec2{0, setback}) {}

    void add_ground_floor() {
        sketch_.solid.box({.size = raised(walls_, ground_storey), .colour = paint_.wall});
        sketch_.solid.box({.size = raised(walls_ + 0.1f, 0.65f),
                           .colour = dusky(paint_.wall, 0.3f),
                           .finish = plain});
        add_side_windows(1.9f);
        const auto front = sketch_.place({.at = {0, 0, walls_.y / 2}});
        if (plot_.is_shop) {
            add_shop_window(sketch_, walls_.x, paint_, random_);
            return;
        }
        add_front_door(sketch_, plot_.door_x, paint_);
        for (const float x : columns()) {
            if (std::abs(x - plot_.door_x) > 1.7f) {
                add_window({x, 1.9f, 0}, true);
            }
        }
    }

    void add_upper_floor(int floor) {
        add_string_course(floor);
        sketch_.solid.box({.at = {0, height_, 0},
                           .size = raised(walls_, storey),
                           .colour = lighter(paint_.wall, 0.07f * floor)});
        add_side_windows(height_ + 1.75f);
        const auto front = sketch_.place({.at = {0, height_, walls_.y / 2}});
        for (const float x : columns()) {
            add_window({x, 1.75f, 0}, true);
        }
        if (style_.roof == RoofForm::flared) {
            add_timbers();
        }
        if (floor == 1 && plot_.is_shop) {
            add_shop_signs();
        }
        height_ += storey;
    }

    void add_roof() {
        sketch_.eaves = height_;
        const auto top = sketch_.place({.at = {0, height_, 0}});
        add_rooftop(sketch_, walls_, paint_, style_.roof, random_);
    }

private:
    std::vector<float> columns() const {
        return spread(static_cast<int>(walls_.x / window_spacing), walls_.x - 0.6f);
    }

    void add_window(vec3 centre, bool is_dressed) {
        const bool is_lit = random_.percent(style_.lit_percent);
        add_casement(sketch_, {.centre = centre, .is_lit = is_lit, .is_dressed = is_dressed},
                     paint_, style_.roof);
    }

    void add_side_windows(float height) {
        const bool is_over_neighbours = height > style_.fewest_floors * storey + 1;
        for (std::size_t side = 0; side < both_sides.size(); ++side) {
            if (!plot_.is_open.at(side) && !is_over_neighbours) {
                continue;
            }
            const auto turned = sketch_.place({.yaw = 90 * both_sides.at(side)});
            for (const float x : spread(2, walls_.y - 0.6f)) {
                add_window({x, height, walls_.x / 2}, plot_.is_open.at(side));
            }
        }
    }

    /// What parts two floors. Where that is a roof, the floor above it is smaller.
    void add_string_course(int floor) {
        if (style_.roof == RoofForm::flat) {
            add_light_band(sketch_, walls_, height_, random_.pick(style_.accents));
            return;
        }
        const bool is_tiered = style_.roof == RoofForm::tiered || style_.roof == RoofForm::flared;
        if (!is_tiered || (floor == 1 && plot_.is_shop)) {
            sketch_.solid.box({.at = {0, height_ - 0.1f, 0},
                               .size = raised(walls_ + 0.24f, 0.26f),
                               .colour = paint_.trim,
                               .finish = plain});
            return;
        }
        const vec2 smaller = walls_ - 0.7f;
        add_tier(sketch_.solid, {.walls = walls_,
                                 .eaves = height_ - 0.2f,
                                 .rise = 0.8f,
                                 .top = smaller,
                                 .overhang = 0.6f,
                                 .sag = style_.roof == RoofForm::flared ? 0.7f : 0,
                                 .colour = paint_.roof});
        walls_ = smaller;
    }

    void add_timbers() {
        sketch_.solid.panel({0, storey - 0.2f, coat}, {walls_.x, 0.4f}, paint_.trim);
        for (const float side : both_sides) {
            sketch_.solid.panel({side * (walls_.x / 2 - 0.16f), storey / 2, coat}, {0.32f, storey},
                                paint_.trim);
        }
    }

    void add_shop_signs() {
        const Pictogram trade = pick_pictogram(random_);
        const float side = random_.pick(both_sides);
        add_hanging_sign(sketch_, {.centre = {side * (walls_.x / 2 - 0.2f), 1.45f, 0},
                                   .size = {1, 2.2f},
                                   .colour = random_.pick(style_.accents),
                                   .pictogram = trade});
        add_signboard(sketch_, {.centre = {0, 0.3f, 0.3f},
                                .size = {2.9f, 0.95f},
                                .colour = paint_.accent,
                                .pictogram = trade});
    }

    Sketch& sketch_;
    const Plot& plot_;
    const Style& style_;
    Random& random_;
    Coat paint_;
    vec2 walls_;
    float height_ = ground_storey;
};

} // namespace

void add_house(Sketch& sketch, const Plot& plot, const Style& style, Random& random) {
    const int wanted = random.between(style.fewest_floors, style.most_floors);
    const int floors = plot.is_shop ? std::max(wanted, 2) : wanted;
    const auto set_back = sketch.place({.at = {0, 0, -setback / 2}});
    Builder builder(sketch, plot, style, random);
    builder.add_ground_floor();
    for (int floor = 1; floor < floors; ++floor) {
        builder.add_upper_floor(floor);
    }
    builder.add_roof();
}

} // namespace oddjobs::art::city
