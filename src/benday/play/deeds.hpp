#pragma once

#include "benday/play/job.hpp"

namespace benday {

/// Adds a deed for each of a tick's events of one kind. An event has `what` and `seat`.
template <typename Event, typename Kind>
void add_deeds(std::vector<Deed>& deeds, const std::vector<Event>& events, Kind what,
               std::string_view name) {
    for (const Event& event : events) {
        if (event.what == what) {
            deeds.push_back({name, only_seat(event.seat)});
        }
    }
}

} // namespace benday
