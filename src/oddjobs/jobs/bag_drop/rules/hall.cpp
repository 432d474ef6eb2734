#include "oddjobs/jobs/bag_drop/rules/hall.hpp"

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

} // namespace

Hall::Hall(const Board& board, Gates gates, Pace pace)
    : board_(board), gates_(std::move(gates)), pace_(pace),
      belts_(benday::merge_walls(walls_of(board.sheet())), {.wall_unit = 1.0f / wall_steps}) {}

void Hall::feed(Hue hue, int wait) {
    const Heading way = board_.at(board_.feeder()).ways[0];
    const Leg leg{board_.feeder(), way, way};
    bags_.push_back({.number = fed_++,
                     .hue = hue,
                     .pose = pose_on(leg),
                     .last_pose = pose_on(leg),
                     .leg = leg,
                     .last_leg = leg,
                     .due_from = clock_ + wait});
    belts_.put(bags_.back().number, bags_.back().pose);
}

std::vector<Failure> Hall::step(Events& events) {
    constexpr float softest_knock = 0.4f;
    const auto floor = [this](int number, vec2 point) {
        return floor_under(bag_numbered(number), point) * steps_per_second;
    };
    for (const benday::Belts::Knock& knock : belts_.step(benday::seconds_per_tick, floor)) {
        if (pace_ == Pace::held || knock.speed > softest_knock) {
            const vec2 sum = belts_.pose(knock.one).position + belts_.pose(knock.other).position;
            events.push_back({Happening::knocked, sum / 2.0f});
        }
    }
    ++clock_;

    std::vector<Failure> failures;
    for (Bag& bag : bags_) {
        ++bag.ticks_on_leg;
        if (bag.ride != Ride::beaming) {
            bag.pose = belts_.pose(bag.number);
        }
        if (bag.ride == Ride::carried && tile_under(bag.pose.position) != bag.leg.tile) {
            const Heading side = side_toward(bag.leg.tile, bag.pose.position);
            if (const std::optional<Mishap> mishap = enter(bag, side, events)) {
                bag.ride = Ride::astray;
                failures.push_back({*mishap, bag.number, bag.leg.tile});
                events.push_back({Happening::went_astray, bag.pose.position, bag.hue});
            }
        }
        beam(bag, events);
    }
    std::erase_if(bags_, [this](const Bag& bag) {
        return bag.ride == Ride::carried && board_.at(bag.leg.tile).kind == Kind::flight;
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

void Hall::remove(int number) {
    belts_.remove(number);
    std::erase_if(bags_, [number](const Bag& bag) { return bag.number == number; });
}

void Hall::set_gate(int index, Gate gate) {
    gates_.at(index) = gate;
}

Tile Hall::next_tile(const Bag& bag) const {
    const bool is_beamed = board_.beams(bag.leg.tile, bag.hue);
    return is_beamed ? board_.pad(bag.hue) : bag.leg.tile + benday::step(bag.leg.out);
}

const std::vector<Bag>& Hall::bags() const {
    return bags_;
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

Leg Hall::leg_onto(Tile tile, Heading heading, Hue hue) const {
    const Piece& piece = board_.at(tile);
    if (!piece.carries() || board_.beams(tile, hue)) {
        return {tile, heading, heading};
    }
    const std::optional<int> gate = board_.gate_at(tile);
    return {tile, heading, piece.ways.at(gate ? gates_[*gate].way : 0)};
}

/// As a share of the belts' usual speed.
float Hall::speed_for(const Bag& bag) const {
    if (pace_ == Pace::held) {
        constexpr float eagerness = 3;
        constexpr float fastest = 1.8f;
        const float due = static_cast<float>(clock_ - bag.due_from) / ticks_per_step;
        const float done =
            static_cast<float>(bag.legs_done) + bag.leg.share_at(bag.pose.position) - 0.5f;
        return std::clamp(1 + eagerness * (due - done), 0.0f, fastest);
    }
    // Two bags that meet in a merge can wedge each other, so a belt rattles one that is overdue.
    constexpr int rattle_ticks = 9;
    const bool is_overdue = bag.ticks_on_leg > ticks_per_step * 3 / 2;
    const bool is_pulled_back = (clock_ / rattle_ticks + bag.number) % 3 == 0;
    return is_overdue && is_pulled_back ? -0.6f : 1;
}

vec2 Hall::floor_under(const Bag& bag, vec2 point) const {
    if (bag.ride == Ride::snagged) {
        return {};
    }
    const Tile tile = tile_under(point);
    if (bag.ride == Ride::astray) {
        const Kind kind = board_.at(bag.leg.tile).kind;
        if (kind == Kind::feeder || kind == Kind::flight || board_.at(tile).kind == Kind::floor) {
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
    return leg.flow_at(point) * speed_for(bag);
}

void Hall::start_leg(Bag& bag, const Leg& leg) {
    bag.last_leg = bag.leg;
    bag.leg = leg;
    bag.ticks_on_leg = 0;
    ++bag.legs_done;
    if (const std::optional<int> gate = board_.gate_at(leg.tile)) {
        gates_[*gate].pass(board_.at(leg.tile).kind);
    }
}

std::optional<Mishap> Hall::enter(Bag& bag, Heading heading, Events& events) {
    if (heading != bag.leg.out) {
        // Only a shove moves a bag against its belt, which soon brings it back.
        return std::nullopt;
    }
    if (bag.legs_done == 0) {
        events.push_back({Happening::fed, bag.pose.position, bag.hue});
    }
    start_leg(bag, leg_onto(bag.leg.tile + benday::step(heading), heading, bag.hue));
    const Piece& piece = board_.at(bag.leg.tile);
    if (const std::optional<Mishap> mishap = mishap_on_entering(piece, bag.hue)) {
        return mishap;
    }
    if (bag.leg.out == opposite(heading)) {
        return Mishap::turned_back;
    }
    if (piece.kind == Kind::flight) {
        ++delivered_.at(static_cast<std::size_t>(bag.hue));
        belts_.remove(bag.number);
        events.push_back({Happening::boarded, bag.pose.position, bag.hue});
    }
    return std::nullopt;
}

/// A beam takes one step, from the middle of the teleport to the middle of the pad.
void Hall::beam(Bag& bag, Events& events) {
    const bool is_on_teleport = board_.beams(bag.leg.tile, bag.hue);
    if (bag.ride == Ride::carried && is_on_teleport &&
        bag.leg.share_at(bag.pose.position) >= 0.5f) {
        belts_.remove(bag.number);
        bag.ride = Ride::beaming;
        bag.ticks_on_leg = 0;
        events.push_back({Happening::beamed_out, vec2{bag.leg.tile}, bag.hue});
    }
    if (bag.ride != Ride::beaming) {
        return;
    }
    if (bag.ticks_on_leg == ticks_per_step / 2) {
        const Tile pad = board_.pad(bag.hue);
        const Heading way = board_.at(pad).ways[0];
        bag.leg = {pad, way, way};
        bag.last_leg = bag.leg;
        ++bag.legs_done;
        bag.pose = pose_on(bag.leg);
        bag.last_pose = bag.pose;
        events.push_back({Happening::beamed_in, vec2{pad}, bag.hue});
    } else if (bag.ticks_on_leg == ticks_per_step) {
        bag.ride = Ride::carried;
        bag.ticks_on_leg = 0;
        belts_.put(bag.number, bag.pose);
    }
}

Bag& Hall::bag_numbered(int number) {
    return *std::ranges::lower_bound(bags_, number, {}, &Bag::number);
}

} // namespace oddjobs::bag_drop
