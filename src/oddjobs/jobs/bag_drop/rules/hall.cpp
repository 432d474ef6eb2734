#include "oddjobs/jobs/bag_drop/rules/hall.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/clock.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using Ride = Bag::Ride;

constexpr float steps_per_second = float{benday::ticks_per_second} / ticks_per_step;

benday::Belts::Pose pose_on(const Leg& leg) {
    return {.position = vec2{leg.tile}, .facing = direction(leg.out)};
}

/// The side by which a point has left a tile.
Heading side_toward(Tile tile, vec2 point) {
    return std::ranges::max(benday::all_headings, {}, [&](Heading heading) {
        return glm::dot(point - vec2{tile}, direction(heading));
    });
}

Event event_of(Happening what, const Bag& bag) {
    return {what, bag.pose.position, bag.hue, bag.number};
}

} // namespace

Hall::Hall(const Track& track, Gates gates, Pace pace)
    : track_(&track), gates_(std::move(gates)), pace_(pace),
      belts_({}, {.wall_unit = 1.0f / wall_steps}) {}

void Hall::feed(Luggage luggage, int wait) {
    const Tile feeder = board().feeders().at(luggage.feeder);
    const Heading way = board().at(feeder).ways[0];
    const Leg leg{feeder, way, way};
    bags_.push_back({.number = fed_++,
                     .hue = luggage.hue,
                     .feeder = luggage.feeder,
                     .form = luggage.form,
                     .pose = pose_on(leg),
                     .last_pose = pose_on(leg),
                     .leg = leg,
                     .last_leg = leg,
                     .due_from = clock_ + wait});
    belts_.put(bags_.back().number, bags_.back().pose, build_of(luggage.form));
}

std::vector<Failure> Hall::step(Events& events, const TileSet& stalled) {
    move_bags(events, stalled);
    ++clock_;
    std::vector<Failure> failures;
    for (Bag& bag : bags_) {
        ++bag.ticks_on_leg;
        if (bag.ride != Ride::beaming) {
            bag.pose = belts_.pose(bag.number);
        }
        if (clock_ == bag.held_until) {
            bag.due_from = clock_ - bag.legs_done * ticks_per_step;
        }
        if (bag.ride == Ride::carried && tile_under(bag.pose.position) != bag.leg.tile) {
            const Heading side = side_toward(bag.leg.tile, bag.pose.position);
            if (const std::optional<Mishap> mishap = enter(bag, side, events)) {
                bag.ride = Ride::astray;
                failures.push_back({*mishap, bag.number, bag.leg.tile});
                events.push_back(event_of(Happening::went_astray, bag));
            }
        }
        if (bag.ride == Ride::carried && !bag.has_passed_middle &&
            bag.leg.share_at(bag.pose.position) >= 0.5f) {
            pass_middle(bag, events);
        }
        if (bag.ride == Ride::beaming) {
            beam(bag, events);
        }
    }
    std::erase_if(bags_, [this](const Bag& bag) {
        return bag.ride == Ride::carried && board().at(bag.leg.tile).is_flight();
    });
    return failures;
}

void Hall::remember_poses() {
    for (Bag& bag : bags_) {
        bag.last_pose = bag.pose;
    }
}

void Hall::snag(int number) {
    Bag& bag = bag_numbered(number);
    if (bag.ride == Ride::beaming) {
        belts_.put(number, bag.pose);
    }
    bag.ride = bag.ride == Ride::astray ? bag.ride : Ride::snagged;
}

void Hall::wedge(int number) {
    snag(number);
    belts_.pin(number);
}

void Hall::set_straight(int number) {
    Bag& bag = bag_numbered(number);
    bag.ride = Ride::carried;
    bag.ticks_on_leg = 0;
    bag.leg.in = bag.leg.out;
    bag.last_leg = bag.leg;
    bag.pose = pose_on(bag.leg);
    // A long bag would lie in the rail behind it.
    bag.pose.position += direction(bag.leg.out) * 0.15f;
    belts_.put(number, bag.pose, build_of(bag.form));
}

void Hall::shove(int number, Tile junction, Heading way) {
    constexpr int shove_ticks = 14;
    Bag& bag = bag_numbered(number);
    bag.leg = {junction, way, way};
    bag.last_leg = bag.leg;
    bag.ticks_on_leg = 0;
    bag.shoved_until = clock_ + shove_ticks;
}

void Hall::remove(int number) {
    belts_.remove(number);
    std::erase_if(bags_, [number](const Bag& bag) { return bag.number == number; });
}

void Hall::set_gate(int index, Gate gate) {
    gates_.at(index) = gate;
}

Tile Hall::next_tile(const Bag& bag) const {
    if (board().at(bag.leg.tile).beams(bag.hue)) {
        return landing_of(board(), gates_, bag.leg.tile);
    }
    const bool is_held = clock_ + ticks_per_step / 2 < bag.held_until;
    return is_held ? bag.leg.tile : bag.leg.tile + benday::step(bag.leg.out);
}

const std::vector<Bag>& Hall::bags() const {
    return bags_;
}

const Bag* Hall::find_bag(int number) const {
    const auto found = std::ranges::lower_bound(bags_, number, {}, &Bag::number);
    return found != bags_.end() && found->number == number ? &*found : nullptr;
}

const std::vector<std::pair<int, int>>& Hall::hard_knocks() const {
    return hard_knocks_;
}

const Board& Hall::board() const {
    return track_->board;
}

const Gates& Hall::gates() const {
    return gates_;
}

int Hall::clock() const {
    return clock_;
}

int Hall::fed() const {
    return fed_;
}

const std::array<int, hue_count>& Hall::delivered() const {
    return delivered_;
}

int Hall::aboard(Tile flight) const {
    const auto load = loads_.find(flight);
    return load == loads_.end() ? 0 : load->second.bags;
}

Leg Hall::leg_onto(Tile tile, Heading heading, Hue hue) const {
    const Piece& piece = board().at(tile);
    if (!piece.carries() || piece.beams(hue)) {
        return {tile, heading, heading};
    }
    return {tile, heading, way_out(board(), gates_, tile, heading, hue)};
}

vec2 Hall::floor_under(const Bag& bag, vec2 point) const {
    if (bag.ride == Ride::snagged) {
        return {};
    }
    const Tile tile = tile_under(point);
    if (bag.ride == Ride::astray) {
        const Piece& piece = board().at(bag.leg.tile);
        if (piece.is_feeder() || piece.is_flight() || board().at(tile).kind == Kind::floor) {
            return {};
        }
        return (tile == bag.leg.tile ? bag.leg : bag.last_leg).flow_at(point);
    }
    Leg leg = bag.leg;
    if (tile == bag.leg.tile + benday::step(bag.leg.out)) {
        const Leg next = leg_onto(tile, bag.leg.out, bag.hue);
        leg = next.is_bend() ? next : Leg{tile, bag.leg.out, bag.leg.out};
    } else if (tile == bag.last_leg.tile) {
        leg = bag.last_leg;
    }
    return leg.flow_at(point) * (pace_ == Pace::held ? held_speed : free_speed)(bag, clock_);
}

void Hall::move_bags(Events& events, const TileSet& stalled) {
    constexpr float softest_knock = 0.4f;
    constexpr float hard_knock = 1.8f;
    const auto floor = [&](int number, vec2 point) {
        const Bag& bag = bag_numbered(number);
        return stalled.contains(bag.leg.tile) ? vec2{} : floor_under(bag, point) * steps_per_second;
    };
    hard_knocks_.clear();
    for (const benday::Belts::Knock& knock :
         belts_.step(benday::seconds_per_tick, floor, track_->walls)) {
        if (pace_ == Pace::held || knock.speed > softest_knock) {
            const vec2 sum = belts_.pose(knock.one).position + belts_.pose(knock.other).position;
            events.push_back({Happening::knocked, sum / 2.0f});
        }
        if (knock.speed > hard_knock) {
            hard_knocks_.emplace_back(knock.one, knock.other);
        }
    }
}

void Hall::start_leg(Bag& bag, const Leg& leg) {
    bag.last_leg = bag.leg;
    bag.leg = leg;
    bag.ticks_on_leg = 0;
    bag.has_passed_middle = false;
    ++bag.legs_done;
    if (const std::optional<int> gate = board().gate_at(leg.tile)) {
        const Kind kind = board().at(leg.tile).kind;
        gates_[*gate].pass(kind);
        if (kind == Kind::delay) {
            bag.held_until = bag.due_from + (bag.legs_done + gates_[*gate].number) * ticks_per_step;
        }
    }
}

std::optional<Mishap> Hall::enter(Bag& bag, Heading heading, Events& events) {
    if (heading != bag.leg.out) {
        // Only a knock moves a bag against its belt, which soon brings it back.
        return std::nullopt;
    }
    if (bag.legs_done == 0) {
        events.push_back(event_of(Happening::fed, bag));
    }
    start_leg(bag, leg_onto(bag.leg.tile + benday::step(heading), heading, bag.hue));
    const Piece& piece = board().at(bag.leg.tile);
    if (const std::optional<Mishap> mishap = mishap_on_entering(piece, bag.hue)) {
        return mishap;
    }
    if (bag.leg.out == opposite(heading)) {
        return Mishap::turned_back;
    }
    return piece.is_flight() ? board_flight(bag, events) : std::nullopt;
}

std::optional<Mishap> Hall::board_flight(const Bag& bag, Events& events) {
    const std::vector<Hue>& order = board().at(bag.leg.tile).order;
    Load& load = loads_[bag.leg.tile];
    const bool is_next = load.bags < std::ssize(order) && order[load.bags] == bag.hue;
    const bool is_abreast = load.bags > 0 && clock_ - load.last_boarded_at < ticks_per_step / 2;
    if (!order.empty() && (!is_next || is_abreast)) {
        return Mishap::out_of_turn;
    }
    load = {load.bags + 1, clock_};
    ++delivered_.at(static_cast<std::size_t>(bag.hue));
    belts_.remove(bag.number);
    events.push_back(event_of(Happening::boarded, bag));
    return std::nullopt;
}

void Hall::pass_middle(Bag& bag, Events& events) {
    const Piece& piece = board().at(bag.leg.tile);
    const auto tell = [&](Happening what) {
        events.push_back({what, vec2{bag.leg.tile}, bag.hue, bag.number});
    };
    bag.has_passed_middle = true;
    if (piece.beams(bag.hue)) {
        belts_.remove(bag.number);
        bag.ride = Ride::beaming;
        bag.ticks_on_leg = 0;
        tell(Happening::beamed_out);
    } else if (piece.tagged(bag.hue) != bag.hue) {
        bag.hue = piece.new_hue;
        tell(Happening::tagged);
    } else if (piece.kind == Kind::plate) {
        press_plate(board(), gates_, piece);
        tell(Happening::plate_pressed);
    } else if (piece.kind == Kind::scanner && piece.hue == bag.hue) {
        tell(Happening::scanned);
    } else if (piece.kind == Kind::delay) {
        tell(Happening::held);
    }
}

/// A beam takes one step, from the middle of the teleport to the middle of its pad or dock.
void Hall::beam(Bag& bag, Events& events) {
    if (bag.ticks_on_leg == ticks_per_step / 2) {
        const Tile landing = landing_of(board(), gates_, bag.leg.tile);
        const Heading way = board().at(landing).ways[0];
        bag.leg = {landing, way, way};
        bag.last_leg = bag.leg;
        ++bag.legs_done;
        bag.pose = pose_on(bag.leg);
        bag.last_pose = bag.pose;
        events.push_back(event_of(Happening::beamed_in, bag));
    } else if (bag.ticks_on_leg == ticks_per_step) {
        bag.ride = Ride::carried;
        bag.ticks_on_leg = 0;
        belts_.put(bag.number, bag.pose);
    }
}

Bag& Hall::bag_numbered(int number) {
    BENDAY_ASSERT(find_bag(number) != nullptr);
    return *std::ranges::lower_bound(bags_, number, {}, &Bag::number);
}

} // namespace oddjobs::bag_drop
