#include "oddjobs/jobs/bag_drop/rules/rush/carousels.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/rush.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {

void Rush::send_odd_bags(int side) {
    constexpr std::array forms{Form::lengthy, Form::round, Form::fragile};
    std::deque<Luggage>& coming = sides_.at(side).coming;
    for (std::size_t bag = 0; bag < std::min(coming.size(), forms.size()); ++bag) {
        coming[bag].form = forms.at(bag);
    }
    hurry_next_bag(side);
}

void Rush::hurry_next_bag(int side) {
    sides_.at(side).next_bag_at = hall_.clock();
}

/// A day has just so many bags, and a lost one comes again. So it cannot be won by leaving a colour
/// out.
bool Rush::has_passenger_list() const {
    return terms_.goal && sides_.size() == 1;
}

void Rush::feed(int side) {
    constexpr int shown_ahead = 4;
    Side& fed = sides_.at(side);
    const auto is_in_the_way = [&](const Bag& bag) {
        return benday::within(bag.pose.position, board().feeders()[side], 1.05f);
    };
    if (!fed.coming.empty() && hall_.clock() >= fed.next_bag_at &&
        std::ranges::none_of(hall_.bags(), is_in_the_way)) {
        hall_.feed(fed.coming.front());
        fed.coming.pop_front();
        ++fed.fed;
        fed.next_bag_at = hall_.clock() + gap_ticks(side);
    }
    const int to_deal =
        has_passenger_list() ? terms_.goal.value_or(0) + fed.lost - fed.fed : shown_ahead;
    while (std::ssize(fed.coming) < std::min(to_deal, shown_ahead)) {
        fed.coming.push_back(deal(side));
    }
}

/// The first few bags are plain. Nobody checks in a long or fragile one for a pusher's flight.
Luggage Rush::deal(int side) {
    constexpr int plain_bags = 3;
    Side& dealt = sides_.at(side);
    if (dealt.deck.empty()) {
        for (const Tile flight : flights_of(board(), side)) {
            dealt.deck.insert(dealt.deck.end(), 2, board().at(flight).hue);
        }
        std::ranges::sort(dealt.deck);
        dealt.random.shuffle(dealt.deck);
    }
    const Hue hue = dealt.deck.back();
    dealt.deck.pop_back();

    const bool is_pushed = std::ranges::any_of(junctions_, [&](const Junction& junction) {
        return junction.is_pusher && junction.flight && board().at(*junction.flight).hue == hue;
    });
    std::vector<Form> forms;
    for (const auto& [hazard, form] :
         {std::pair(Hazard::round_bags, Form::round), std::pair(Hazard::long_bags, Form::lengthy),
          std::pair(Hazard::fragile_bags, Form::fragile)}) {
        if (terms_.has(hazard) && (form == Form::round || !is_pushed)) {
            // The newest sort is the likeliest.
            forms.insert(forms.end(), forms.size() + 1, form);
        }
    }
    const bool is_odd = dealt.random.percent(tuning_.odd_bags) &&
                        dealt.fed + std::ssize(dealt.coming) >= plain_bags;
    return {hue, side, is_odd && !forms.empty() ? dealt.random.pick(forms) : Form::plain};
}

int Rush::gap_ticks(int side) const {
    const int goal = terms_.goal.value_or(1);
    const int shrinking = terms_.first_gap_ticks - terms_.last_gap_ticks;
    const int gap = terms_.first_gap_ticks - shrinking * std::min(sides_.at(side).fed, goal) / goal;
    // Two sides race, so both get the pace of the smaller.
    const auto smaller =
        static_cast<int>(std::min(teams().seats_of(0).count(), teams().seats_of(1).count()));
    const int hands = sides_.size() > 1 ? std::max(smaller, 1) : seats_;
    return gap * ease_percent_ / 100 * tuning_.spacings.at(hands - 1) / 100;
}

} // namespace oddjobs::bag_drop
