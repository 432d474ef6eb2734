#include "oddjobs/career/chronicle.hpp"

#include "benday/core/clock.hpp"

#include <algorithm>
#include <numeric>

namespace oddjobs {
namespace {

constexpr int drama_per_weight = 10;

/// How much less an incident is worth beside one that has been chosen.
int likeness(const Incident& one, const Incident& chosen) {
    constexpr int least_gap = benday::to_ticks(4);
    constexpr int overlap = 1000;
    constexpr int same_kind = 35;
    constexpr int same_seat = 15;
    return (std::abs(one.tick - chosen.tick) < least_gap ? overlap : 0) +
           (one.name == chosen.name ? same_kind : 0) + (one.seat == chosen.seat ? same_seat : 0);
}

} // namespace

bool is_taunt(const benday::Input& input) {
    return std::ranges::count(input.commands, benday::Command{std::string(taunt_verb)}) > 0;
}

void Chronicle::hear(const benday::Game& game, std::span<const benday::Input> inputs,
                     benday::SeatSet people) {
    constexpr int by_a_person = 15;
    constexpr int pile_up_ticks = benday::to_ticks(1);
    constexpr int pile_up = 4;
    for (std::size_t seat = 0; seat < inputs.size(); ++seat) {
        if (is_taunt(inputs[seat])) {
            ++feats_[std::string(taunted_feat)].at(seat);
        }
    }
    for (const benday::Highlight& highlight : game.highlights()) {
        const std::string name(highlight.name);
        ++feats_[name].at(highlight.seat);
        weights_[name] = std::max(weights_[name], highlight.weight);
        const bool follows_another =
            !incidents_.empty() && game.tick() - incidents_.back().tick < pile_up_ticks;
        incidents_.push_back({name, highlight.seat, game.tick(),
                              highlight.weight * drama_per_weight +
                                  (people[highlight.seat] ? by_a_person : 0) +
                                  (follows_another ? pile_up : 0),
                              highlight.victim.value_or(highlight.seat), highlight.lag});
    }
}

const Feats& Chronicle::feats() const {
    return feats_;
}

/// Of two that are worth the same, the later is chosen, since more hung on it.
std::vector<Incident> Chronicle::best_incidents(std::size_t most) const {
    constexpr int unfit = -500;
    std::vector<Incident> chosen;
    const auto worth = [&](const Incident& incident) {
        int drama = incident.drama;
        for (const Incident& other : chosen) {
            drama -= likeness(incident, other);
        }
        return std::pair(drama, incident.tick);
    };
    while (chosen.size() < most && !incidents_.empty()) {
        const Incident best = std::ranges::max(incidents_, {}, worth);
        if (worth(best).first < unfit) {
            break;
        }
        chosen.push_back(best);
    }
    return chosen;
}

/// The best claim is settled first. A claim is the stronger for a rare feat, and for a large share
/// of it.
std::vector<Honour> Chronicle::honours(int seats) const {
    std::vector<Honour> given(seats);
    for (int turn = 0; turn < seats; ++turn) {
        int best_claim = 0;
        std::pair<int, Honour> best;
        for (const auto& [name, counts] : feats_) {
            const int all = std::reduce(counts.begin(), counts.end());
            const auto weight = weights_.find(name);
            for (int seat = 0; seat < seats; ++seat) {
                const bool is_fresh = std::ranges::count(given, name, &Honour::feat) == 0;
                const bool leads = counts.at(seat) == std::ranges::max(counts);
                const int claim = (is_fresh ? 2000 : 1) + (leads ? 1000 : 0) +
                                  (3 + (weight == weights_.end() ? 0 : weight->second)) * 50 *
                                      counts.at(seat) / all;
                if (given[seat].feat.empty() && counts.at(seat) > 0 && claim > best_claim) {
                    best_claim = claim;
                    best = {seat, {name, counts.at(seat), !is_fresh}};
                }
            }
        }
        if (best_claim > 0) {
            given[best.first] = best.second;
        }
    }
    return given;
}

} // namespace oddjobs
