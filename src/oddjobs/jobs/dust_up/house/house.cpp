#include "oddjobs/jobs/dust_up/house/house.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

// In the order of the kinds of ledge.
constexpr std::array ledge_heights{950, 1400, 450};
constexpr std::array ledge_half_widths{800, 650, 550};

/// Feet have a width, so a deck carries them this far past its edge.
constexpr int toehold = 250;

Kind kind_lettered(char letter) {
    const auto* found = std::ranges::find(kinds, letter, &KindFacts::letter);
    BENDAY_ASSERT(found != kinds.end());
    return static_cast<Kind>(found - kinds.begin());
}

void build_cell(House& house, const RoomPlan& room, char letter, ivec2 foot) {
    switch (letter) {
    case 'o':
        house.spots.push_back({foot, std::nullopt, room.small_things});
        break;
    case 'T':
        house.ledges.push_back({Ledge::Kind::table, foot});
        house.spots.push_back({{foot.x, house.ledges.back().top()}, {}, room.small_things});
        break;
    case 'C':
        house.ledges.push_back({Ledge::Kind::crates, foot});
        break;
    case 'S':
        house.ledges.push_back({Ledge::Kind::spring, foot});
        break;
    case '_':
        house.overhead.at(foot.x / cell_width) = Overhead::hatch;
        break;
    case 'L':
        if (foot.y == 0) {
            house.shafts.push_back(foot.x);
        }
        break;
    case 'U':
        house.chute = foot;
        break;
    case 'Y':
        house.snappers.push_back(foot);
        break;
    case 'O':
        house.tubes.push_back(foot);
        break;
    case '@':
        house.starts.push_back(foot);
        [[fallthrough]];
    case '.':
        house.clearings.push_back(foot);
        break;
    default:
        house.spots.push_back({foot, kind_lettered(letter), room.small_things});
    }
}

/// `foot` is the middle of the room's first cell.
void build_room(House& house, const RoomPlan& room, ivec2 foot, bool is_hall) {
    const int width = static_cast<int>(room.cells.size()) * cell_width;
    house.rooms.push_back(
        {room.name, {foot.x + (width - cell_width) / 2, foot.y}, width / 2, is_hall});
    for (const char letter : room.cells) {
        build_cell(house, room, letter, foot);
        foot.x += cell_width;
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

House::House(int index) : style(index), is_polished(plan_of(index).is_polished) {
    for (const auto& [lower, upper] : plan_of(index).wings) {
        const bool is_hall = upper.cells.empty();
        BENDAY_ASSERT(is_hall || upper.cells.size() == lower.cells.size());
        const int x = static_cast<int>(overhead.size()) * cell_width;
        overhead.insert(overhead.end(), lower.cells.size(),
                        is_hall ? Overhead::hall : Overhead::deck);
        build_room(*this, lower, {x, 0}, is_hall);
        if (!is_hall) {
            build_room(*this, upper, {x, upper_floor}, false);
        }
    }
    ring.length = static_cast<int>(overhead.size()) * cell_width;
}

int House::cell_at(int x) const {
    return ring.wrap(x - anchor + cell_width / 2) / cell_width;
}

int House::middle_of(int cell) const {
    return ring.wrap(anchor + cell * cell_width);
}

bool House::has_deck(int x) const {
    return overhead.at(cell_at(x - toehold)) == Overhead::deck ||
           overhead.at(cell_at(x + toehold)) == Overhead::deck;
}

ivec2 House::ground_under(ivec2 point) const {
    return {ring.wrap(point.x), has_deck(point.x) ? floor_of(point) : 0};
}

int House::room_at(ivec2 point) const {
    const auto found = std::ranges::find_if(rooms, [&](const Room& room) {
        const int along = ring.wrap(point.x - room.middle.x + room.half_width);
        return along < 2 * room.half_width && (room.is_hall || room.middle.y == floor_of(point));
    });
    BENDAY_ASSERT(found != rooms.end());
    return static_cast<int>(found - rooms.begin());
}

bool House::are_within(ivec2 one, ivec2 other, int distance) const {
    return floor_of(one) == floor_of(other) && ring.distance(one.x, other.x) <= distance;
}

void House::turn(int distance) {
    const auto move = [&](int& x) {
        x = ring.wrap(x + distance);
    };
    move(anchor);
    move(chute.x);
    std::ranges::for_each(shafts, move);
    for (Room& room : rooms) {
        move(room.middle.x);
    }
    for (Ledge& ledge : ledges) {
        move(ledge.foot.x);
    }
    for (Spot& spot : spots) {
        move(spot.at.x);
    }
    for (std::vector<ivec2>* points : {&clearings, &starts, &snappers, &tubes}) {
        for (ivec2& point : *points) {
            move(point.x);
        }
    }
}

} // namespace oddjobs::dust_up
