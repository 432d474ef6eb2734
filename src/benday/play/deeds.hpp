#pragma once

#include "benday/play/job.hpp"

namespace benday {

/// Adds a deed for each of a tick's events of one kind. An event has `what` and `seat`.
template <typename Events, typename Kind>
void add_deeds(std::vector<Deed>& deeds, const Events& events, Kind what, std::string_view name) {
    for (const auto& event : events) {
        if (event.what == what) {
            deeds.push_back({name, only_seat(event.seat)});
        }
    }
}

} // namespace benday
