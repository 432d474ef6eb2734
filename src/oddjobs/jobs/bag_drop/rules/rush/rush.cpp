#include "oddjobs/jobs/bag_drop/rules/rush/rush.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/carousels.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {

bool is_in_reach(const Bag& bag, Tile pusher) {
    constexpr float reach = 0.62f;
    const bool is_on_spur =
        bag.leg.tile != pusher && bag.last_leg.tile == pusher && bag.shoved_until > 0;
    return bag.ride == Bag::Ride::carried && !is_on_spur &&
           benday::within(bag.pose.position, pusher, reach);
}

bool lies_across(const Bag& bag, Tile junction) {
    constexpr float tail = 0.8f;
    const bool has_entered = bag.leg.tile == junction || bag.last_leg.tile == junction;
    return bag.form == Form::lengthy && has_entered &&
           benday::within(bag.pose.position, junction, tail);
}

Rush::Rush(Board carousel, const Tuning& tuning, const Start& start)
    : tuning_(tuning), seats_(start.seats), rivals_(start.rivals),
      ease_percent_(100 + 8 * start.attempt + start.extra_time), layout_(std::move(carousel)),
      hall_(layout_.track(), Gates(board().gates().size()), Hall::Pace::free),
      junctions_(share_out_junctions(board(), teams())),
      sides_(board().feeders().size(), Side{benday::Random(start.seed, "bags", start.attempt)}),
      troubles_({start.seed, "troubles", start.attempt}, tuning.hits),
      random_(start.seed, "timing", start.attempt) {
    const RushGrade& grade = tuning.grades.at(start.day - 1);
    set_terms({grade.goal, tuning.lives, grade.first_gap_ticks, grade.last_gap_ticks,
               tuning.hazards_on(start.day)});
}

/// A trouble that has just started comes soon, so that it is met.
void Rush::set_terms(const Terms& terms) {
    terms_ = terms;
    for (int index = 0; index < std::ssize(junctions_); ++index) {
        Junction& junction = junctions_[index];
        junction.is_pusher = junction.suits_pusher && terms.has(Hazard::pushers);
        if (junction.is_pusher) {
            hall_.set_gate(index, {});
        }
    }
    const auto schedule = [this](std::optional<int>& time, Hazard hazard, int gap) {
        if (!terms_.has(hazard)) {
            time.reset();
        } else if (!time) {
            time = next_time(gap * 2 / 3);
        }
    };
    schedule(breakdown_at_, Hazard::breakdowns, tuning_.breakdown_gap_ticks);
    schedule(change_at_, Hazard::gate_changes, tuning_.change_gap_ticks);
}

void Rush::step(Events& events) {
    for (int side = 0; side < std::ssize(sides_); ++side) {
        feed(side);
    }
    hall_.remember_poses();
    const std::vector<Bag> before = hall_.bags();
    const auto earlier_events = std::ssize(events);
    for (const Failure& failure : hall_.step(events, troubles_.stalled(board()))) {
        remove_lost(failure.bag);
    }
    for (const Event& event : std::vector(events.begin() + earlier_events, events.end())) {
        if (event.what == Happening::boarded) {
            score(event, std::ranges::find(before, event.bag, &Bag::number)->form, events);
        } else if (event.what == Happening::went_astray && terms_.is_for(Prize::bags)) {
            int& credit = credits_.at(owner_near(event.at));
            credit = std::max(credit - 1, 0);
        }
    }
    for (const auto& [one, other] : hall_.hard_knocks()) {
        crack(one, events);
        crack(other, events);
    }
    if (!hall_.bags().empty() && patience_of(hall_.bags().front()) <= 0) {
        lose_oldest_bag(events);
    }
    std::erase_if(cracked_at_, [this](const auto& entry) { return !hall_.find_bag(entry.first); });
    start_troubles(events);
    troubles_.step(hall_, layout_, events);
}

void Rush::work(int junction, Events& events) {
    Junction& worked = junctions_.at(junction);
    if (worked.is_pusher) {
        push(worked, events);
        return;
    }
    hall_.set_gate(junction, {.way = 1 - hall_.gates().at(junction).way});
    events.push_back({Happening::gate_set, worked.tile});
    for (const Bag& bag : hall_.bags()) {
        if (lies_across(bag, worked.tile)) {
            troubles_.jam(hall_, bag, events);
        }
    }
}

void Rush::hammer(Tile tile, int seat, Events& events) {
    if (side_at(board(), tile) != side_of(seat) || !is_hammer_ready(seat)) {
        return;
    }
    if (terms_.is_for(Prize::repairs)) {
        hammers_ready_at_.at(seat) = hall_.clock() + tuning_.musical.hammer_ticks;
    }
    if (troubles_.hammer(hall_, tile, events)) {
        events.kept().back().seat = seat;
        credits_.at(seat) += terms_.is_for(Prize::bags) ? 0 : 1;
    }
}

int Rush::next_on_side(int seat) const {
    int next = (seat + 1) % seats_;
    while (side_of(next) != side_of(seat)) {
        next = (next + 1) % seats_;
    }
    return next;
}

void Rush::draw_lots_for_places(std::string_view seed) {
    // It is a multiple of any number of seats.
    constexpr int turns = 12;
    for (int turn = benday::Random(seed, "places").below(turns); turn > 0; --turn) {
        for (Junction& junction : junctions_) {
            junction.owner = next_on_side(junction.owner);
        }
    }
}

void Rush::move_seats_on(Events& events) {
    for (int index = 0; index < std::ssize(junctions_); ++index) {
        Junction& junction = junctions_[index];
        junction.owner = next_on_side(junction.owner);
        hall_.set_gate(index, {});
        events.push_back({Happening::seats_moved, junction.tile});
    }
}

void Rush::break_belt(int side, Events& events) {
    troubles_.break_belt(board(), side, events);
}

void Rush::change_gates(int side, Events& events) {
    troubles_.announce_change(board(), side, events);
}

void Rush::lose_oldest_bag(Events& events) {
    if (!hall_.bags().empty()) {
        lose(hall_.bags().front().number, Happening::missed_flight, events);
    }
}

const Board& Rush::board() const {
    return layout_.board();
}

const Hall& Rush::hall() const {
    return hall_;
}

const Tuning& Rush::tuning() const {
    return tuning_;
}

const Terms& Rush::terms() const {
    return terms_;
}

const Troubles& Rush::troubles() const {
    return troubles_;
}

const std::vector<Junction>& Rush::junctions() const {
    return junctions_;
}

const std::vector<Side>& Rush::sides() const {
    return sides_;
}

int Rush::seats() const {
    return seats_;
}

benday::Teams Rush::teams() const {
    return {.seats = seats_, .rivals = rivals_};
}

int Rush::side_of(int seat) const {
    return side_of_seat(board(), teams(), seat);
}

int Rush::owner_near(vec2 point) const {
    const auto distance = [&](const Junction& junction) {
        return glm::distance(point, vec2{junction.tile});
    };
    return std::ranges::min(junctions_, {}, distance).owner;
}

bool Rush::is_hammer_ready(int seat) const {
    return hall_.clock() >= hammers_ready_at_.at(seat);
}

int Rush::lives(int side) const {
    return std::max(terms_.lives - sides_.at(side).lost, 0);
}

int Rush::multiplier(int side) const {
    return std::min(1 + sides_.at(side).streak / tuning_.combo_step, tuning_.top_combo);
}

float Rush::patience_of(const Bag& bag) const {
    return 1 - static_cast<float>(hall_.clock() - bag.due_from) /
                   static_cast<float>(tuning_.patience_ticks);
}

bool Rush::is_cracked(const Bag& bag) const {
    return cracked_at_.contains(bag.number);
}

const std::array<int, benday::most_seats>& Rush::credits() const {
    return credits_;
}

/// A long bag cannot go off sideways.
void Rush::push(Junction& pusher, Events& events) {
    constexpr int stroke_ticks = 20;
    if (hall_.clock() < pusher.pushed_at + stroke_ticks) {
        return;
    }
    pusher.pushed_at = hall_.clock();
    events.push_back({Happening::pushed, pusher.tile});
    for (const Bag& bag : std::vector(hall_.bags())) {
        if (!is_in_reach(bag, pusher.tile)) {
            continue;
        }
        hall_.shove(bag.number, pusher.tile, board().at(pusher.tile).ways[1]);
        if (bag.form == Form::lengthy) {
            troubles_.jam(hall_, *hall_.find_bag(bag.number), events);
        }
        crack(bag.number, events);
    }
}

/// The knocks of one pile-up count as one.
void Rush::crack(int number, Events& events) {
    const Bag* bag = hall_.find_bag(number);
    if (!bag || bag->form != Form::fragile) {
        return;
    }
    const auto [crack, is_first] = cracked_at_.emplace(number, hall_.clock());
    if (is_first) {
        events.push_back({Happening::cracked, bag->pose.position, bag->hue, number});
    } else if (hall_.clock() - crack->second > benday::to_ticks(2)) {
        lose(number, Happening::smashed, events);
    }
}

void Rush::lose(int number, Happening how, Events& events) {
    const Bag& bag = *hall_.find_bag(number);
    events.push_back({how, bag.pose.position, bag.hue, number});
    remove_lost(number);
}

void Rush::remove_lost(int number) {
    const Bag& bag = *hall_.find_bag(number);
    Side& side = sides_.at(bag.feeder);
    ++side.lost;
    side.streak = 0;
    if (has_passenger_list()) {
        side.coming.push_back({bag.hue, bag.feeder});
    }
    hall_.remove(number);
}

/// An odd bag counts double, unless it is cracked.
void Rush::score(const Event& boarding, Form form, Events& events) {
    constexpr int bag_points = 10;
    const int index = side_at(board(), boarding.at);
    const int before = multiplier(index);
    const bool counts_double = form != Form::plain && !cracked_at_.contains(boarding.bag);
    const int points = bag_points * before * (counts_double ? 2 : 1);
    Side& side = sides_.at(index);
    ++side.delivered;
    side.score += points;
    side.best_streak = std::max(side.best_streak, ++side.streak);
    events.push_back({Happening::scored, boarding.at, boarding.hue, boarding.bag, points});
    if (multiplier(index) > before) {
        events.push_back(
            {.what = Happening::combo_rose, .at = boarding.at, .amount = multiplier(index)});
    }
    credits_.at(owner_near(boarding.at)) += terms_.is_for(Prize::repairs) ? 0 : 1;
}

void Rush::start_troubles(Events& events) {
    if (breakdown_at_ == hall_.clock()) {
        break_belt(0, events);
        breakdown_at_ = next_time(tuning_.breakdown_gap_ticks);
    }
    if (change_at_ == hall_.clock()) {
        change_gates(0, events);
        change_at_ = next_time(tuning_.change_gap_ticks);
    }
}

int Rush::next_time(int gap_ticks) {
    return hall_.clock() + random_.between(gap_ticks * 3 / 4, gap_ticks * 5 / 4);
}

} // namespace oddjobs::bag_drop
