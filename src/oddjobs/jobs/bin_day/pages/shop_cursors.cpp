#include "oddjobs/jobs/bin_day/pages/shop_cursors.hpp"

#include "benday/core/assert.hpp"
#include "benday/ui/focus.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::bin_day {
namespace {

void draw_ring(Pen& pen, const Rect& area, int seat) {
    constexpr float width = 6;
    const vec2 low = area.corner - width;
    const vec2 high = area.corner + area.size;
    const vec2 size = area.size + 2 * width;
    for (const Rect& side : {Rect{low, {size.x, width}}, Rect{{low.x, high.y}, {size.x, width}},
                             Rect{low, {width, size.y}}, Rect{{high.x, low.y}, {width, size.y}}}) {
        pen.canvas.fill(side, palette::seats.at(seat));
    }
}

/// Each seat's flag has its own place along the top of a stall, so that four can share one.
void draw_flag(Pen& pen, const Rect& area, int seat) {
    constexpr vec2 size{36, 24};
    const float step = std::min(size.x + 2, (area.size.x - size.x) / (benday::most_seats - 1));
    const vec2 at = area.corner + vec2{size.x / 2 + step * static_cast<float>(seat), -3};
    pen.canvas.card(benday::centred(at, size),
                    {.fill = palette::seats.at(seat), .shadow = 2, .corner = 8});
    pen.canvas.icon(shape_of_seat(seat), at, 18);
}

} // namespace

ShopCursors::ShopCursors(std::string home) : home_(std::move(home)) {}

const Stall& ShopCursors::stall_of(int seat, std::span<const Stall> stalls) const {
    auto found = std::ranges::find(stalls, ids_.at(seat), &Stall::id);
    if (found == stalls.end()) {
        found = std::ranges::find(stalls, home_, &Stall::id);
    }
    BENDAY_ASSERT(found != stalls.end());
    return *found;
}

bool ShopCursors::move(int seat, benday::Key direction, std::span<const Stall> stalls) {
    using benday::Key;
    const vec2 way{(direction == Key::right ? 1 : 0) - (direction == Key::left ? 1 : 0),
                   (direction == Key::down ? 1 : 0) - (direction == Key::up ? 1 : 0)};
    std::vector<Rect> areas(stalls.size());
    std::ranges::transform(stalls, areas.begin(), &Stall::area);
    const auto from = static_cast<int>(&stall_of(seat, stalls) - stalls.data());
    const std::optional<int> next = benday::next_target(areas, from, way);
    if (next) {
        ids_.at(seat) = stalls[*next].id;
    }
    return next.has_value();
}

void ShopCursors::follow(const std::string& from, const std::string& to) {
    std::ranges::replace(ids_, from, to);
}

void ShopCursors::draw(Pen& pen, const Rect& page, benday::SeatSet seats,
                       std::span<const Stall> stalls) const {
    for (const auto draw_part : {draw_ring, draw_flag}) {
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            const Rect area = stall_of(seat, stalls).area;
            if (seats[seat] && page.contains(area.centre())) {
                draw_part(pen, area, seat);
            }
        }
    }
}

} // namespace oddjobs::bin_day
