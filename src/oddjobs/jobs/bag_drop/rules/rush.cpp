#include "oddjobs/jobs/bag_drop/rules/rush.hpp"

#include <algorithm>
#include <numeric>

namespace oddjobs::bag_drop {
namespace {

constexpr Tile loop_corner{3, 2};
constexpr Tile loop_size{9, 4};
constexpr std::size_t bags_shown_ahead = 3;

/// Lays belts from a tile, and gives the tile that they lead onto.
Tile lay_belts(Sheet& sheet, Tile from, Heading way, int count) {
    for (int laid = 0; laid < count; ++laid) {
        sheet.pieces[from] = {Kind::belt, {way}};
        from += step(way);
    }
    return from;
}

/// Puts a junction in the loop, and gives the tile at the end of its spur.
Tile lay_spur(Sheet& sheet, Tile junction) {
    const Heading along = sheet.at(junction).ways[0];
    const Heading outward = turned(along, -1);
    sheet.pieces[junction] = {Kind::switch_gate, {along, outward}};
    return lay_belts(sheet, junction + step(outward), outward, 1);
}

} // namespace

Sheet lay_loop(std::string_view seed, int flights) {
    benday::Random random(seed, "loop");
    Sheet sheet;
    Tile corner = lay_belts(sheet, loop_corner, Heading::east, loop_size.x);
    corner = lay_belts(sheet, corner, Heading::south, loop_size.y);
    corner = lay_belts(sheet, corner, Heading::west, loop_size.x);
    lay_belts(sheet, corner, Heading::north, loop_size.y);

    const Tile feeder{0, loop_corner.y + loop_size.y / 2};
    lay_belts(sheet, feeder, Heading::east, loop_corner.x);
    sheet.pieces[feeder].kind = Kind::feeder;

    std::vector<Tile> ends;
    constexpr int flights_with_a_fork = 4;
    if (flights >= flights_with_a_fork) {
        const Tile fork = lay_spur(sheet, loop_corner + Tile{loop_size.x, loop_size.y / 2});
        sheet.pieces[fork] = {Kind::switch_gate, {Heading::north, Heading::south}};
        for (const Heading way : {Heading::north, Heading::south}) {
            ends.push_back(lay_belts(sheet, fork + step(way), way, 1));
        }
    }
    std::array<Tile, 6> places{{{2, 0}, {5, 0}, {8, 0}, {7, 4}, {4, 4}, {1, 4}}};
    random.shuffle(places);
    for (const Tile place : std::span(places).first(flights - ends.size())) {
        ends.push_back(lay_spur(sheet, loop_corner + place));
    }
    random.shuffle(ends);
    for (const Tile end : ends) {
        sheet.bags.push_back(static_cast<Hue>(sheet.bags.size()));
        sheet.pieces[end] = {.kind = Kind::flight, .hue = sheet.bags.back()};
    }
    return sheet;
}

Rush::Rush(const Board& board, const Tuning& tuning, std::string_view seed, int difficulty,
           int attempt)
    : board_(board), grade_(tuning.grades.at(difficulty - 1)), lives_(tuning.lives),
      patience_ticks_(tuning.patience_ticks), ease_percent_(100 + 8 * attempt),
      random_(seed, "bags", attempt), hall_(board, Gates(board.gates().size()), Hall::Pace::free) {
    while (coming_.size() < bags_shown_ahead) {
        coming_.push_back(random_.pick(board.bags()));
    }
}

void Rush::step(Events& events) {
    if (hall_.clock() >= next_bag_at_ && is_feeder_clear()) {
        hall_.feed(coming_.front());
        coming_.pop_front();
        coming_.push_back(random_.pick(board_.bags()));
        next_bag_at_ = hall_.clock() + gap_ticks();
    }
    hall_.remember_poses();
    for (const Failure& failure : hall_.step(events)) {
        hall_.remove(failure.bag);
        ++lost_;
    }
    if (!hall_.bags().empty() && patience_of(hall_.bags().front()) <= 0) {
        lose_oldest_bag(events);
    }
}

void Rush::hurry_next_bag() {
    next_bag_at_ = hall_.clock();
}

void Rush::lose_oldest_bag(Events& events) {
    if (!hall_.bags().empty()) {
        const Bag oldest = hall_.bags().front();
        events.push_back({Happening::missed_flight, oldest.pose.position, oldest.hue});
        hall_.remove(oldest.number);
        ++lost_;
    }
}

void Rush::turn_gate(int index) {
    hall_.set_gate(index, {.way = 1 - hall_.gates().at(index).way});
}

const Hall& Rush::hall() const {
    return hall_;
}

const std::deque<Hue>& Rush::coming() const {
    return coming_;
}

int Rush::delivered() const {
    return std::reduce(hall_.delivered().begin(), hall_.delivered().end());
}

int Rush::goal() const {
    return grade_.goal;
}

int Rush::lost() const {
    return lost_;
}

int Rush::lives() const {
    return std::max(lives_ - lost_, 0);
}

int Rush::patience_ticks() const {
    return patience_ticks_;
}

float Rush::patience_of(const Bag& bag) const {
    return 1 -
           static_cast<float>(hall_.clock() - bag.due_from) / static_cast<float>(patience_ticks_);
}

bool Rush::is_feeder_clear() const {
    return std::ranges::none_of(hall_.bags(), [this](const Bag& bag) {
        return benday::within(bag.pose.position, vec2{board_.feeder()}, 0.8f);
    });
}

int Rush::gap_ticks() const {
    const int shrinking = grade_.first_gap_ticks - grade_.last_gap_ticks;
    const int gap = grade_.first_gap_ticks - shrinking * std::min(hall_.fed(), goal()) / goal();
    return gap * ease_percent_ / 100;
}

} // namespace oddjobs::bag_drop
