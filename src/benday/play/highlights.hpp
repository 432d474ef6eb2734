#pragma once

#include "benday/play/job.hpp"

namespace benday {

/// One line of a job's table of the events that are worth retelling.
template <typename Kind>
struct Notable {
    Kind what;
    std::string_view name;
    int weight = 1;
    bool is_blow = false;
    int lag = Highlight::usual_lag;
};

/// A highlight for each of a tick's events that the table lists, if it is about one of so many
/// seats. An event has `what` and `seat`.
template <typename Events, typename Table>
std::vector<Highlight> highlights_among(const Events& events, const Table& table, int seats) {
    std::vector<Highlight> highlights;
    for (const auto& event : events) {
        for (const auto& notable : table) {
            if (notable.what == event.what && event.seat >= 0 && event.seat < seats) {
                highlights.push_back({.name = notable.name,
                                      .seat = event.seat,
                                      .weight = notable.weight,
                                      .is_blow = notable.is_blow,
                                      .lag = notable.lag});
            }
        }
    }
    return highlights;
}

} // namespace benday
