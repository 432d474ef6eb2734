#include "oddjobs/jobs/dust_up/house/house.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

/// A letter for each cell:
///   .  bare floor     o  a spot for a thing    T  a table with a spot on it    @  a start
///   L  the lift       _  a hatch               C  crates                       S  a spring
struct Plan {
    std::string_view upstairs;
    std::string_view downstairs;
};

// clang-format off
constexpr std::array<Plan, house_names.size()> plans{{
    {"o.To._.oTo.L.oToo._.oToo",
     "To@o.C.oTo.L.o@oT.S.oToo"},
    {"oT._.TTo.o.L.oTT._.oTo.o._.o",
     "To.C.o@oTT.L.oTo.C.TTo@o.C.o"},
    {"o.o.L.o.oTo._.o.o.o.L.o.oTo._.To",
     "o.T.L.o@oTo.S.oo.To.L.o@oTo.S.o."},
}};
// clang-format on

// In the order of the kinds of ledge.
constexpr std::array ledge_heights{950, 1400, 450};
constexpr std::array ledge_half_widths{800, 650, 550};

/// Feet have a width, so a hatch is this much narrower on each side than it looks.
constexpr int toehold = 250;

void build_cell(House& house, char letter, ivec2 foot) {
    switch (letter) {
    case 'o':
        house.spots.push_back(foot);
        break;
    case 'T':
        house.ledges.push_back({Ledge::Kind::table, foot});
        house.spots.emplace_back(foot.x, house.ledges.back().top());
        break;
    case 'C':
        house.ledges.push_back({Ledge::Kind::crates, foot});
        break;
    case 'S':
        house.ledges.push_back({Ledge::Kind::spring, foot});
        break;
    case '_':
        house.hatches.push_back(foot.x);
        break;
    case 'L':
        if (foot.y == 0) {
            house.shafts.push_back(foot.x);
        }
        break;
    case '@':
        house.starts.push_back(foot);
        break;
    default:
        house.clearings.push_back(foot);
    }
}

} // namespace

int floor_of(ivec2 point) {
    return point.y >= upper_floor ? upper_floor : 0;
}

int Ledge::top() const {
    return foot.y + ledge_heights.at(static_cast<std::size_t>(kind));
}

int Ledge::half_width() const {
    return ledge_half_widths.at(static_cast<std::size_t>(kind));
}

House::House(int index) : style(index) {
    const Plan& plan = plans.at(index);
    const auto cells = static_cast<int>(plan.downstairs.size());
    ring.length = cells * cell_width;
    for (int cell = 0; cell < cells; ++cell) {
        build_cell(*this, plan.downstairs.at(cell), {cell * cell_width, 0});
        build_cell(*this, plan.upstairs.at(cell), {cell * cell_width, upper_floor});
    }
}

bool House::has_deck(int x) const {
    return std::ranges::none_of(
        hatches, [&](int hatch) { return ring.distance(hatch, x) < cell_width / 2 - toehold; });
}

void House::turn(int distance) {
    const auto move = [&](int& x) {
        x = ring.wrap(x + distance);
    };
    move(anchor);
    std::ranges::for_each(hatches, move);
    std::ranges::for_each(shafts, move);
    for (Ledge& ledge : ledges) {
        move(ledge.foot.x);
    }
    for (std::vector<ivec2>* points : {&spots, &clearings, &starts}) {
        for (ivec2& point : *points) {
            move(point.x);
        }
    }
}

} // namespace oddjobs::dust_up
