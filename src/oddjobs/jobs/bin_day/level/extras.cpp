#include "oddjobs/jobs/bin_day/level/extras.hpp"

#include "benday/core/error.hpp"
#include "benday/play/extra.hpp"

namespace oddjobs::bin_day {
namespace {

benday::Extra<Gear> gear_extra(std::string_view key, bool is_personal) {
    const auto parse = [=](std::string_view text) {
        try {
            return Gear::parse(text, is_personal);
        } catch (const benday::Error& problem) {
            throw benday::Error(key, problem.what());
        }
    };
    return {key, parse, &Gear::names};
}

benday::Extra<Gear> truck_extra() {
    return gear_extra("gear", false);
}

benday::Extra<Gear> crew_extra(int seat) {
    constexpr std::array<std::string_view, benday::most_seats> keys{"gear1", "gear2", "gear3",
                                                                    "gear4"};
    return gear_extra(keys.at(seat), true);
}

benday::Extra<Story> story_extra() {
    return benday::name_extra<Story>("story", story_names);
}

} // namespace

std::vector<std::string_view> extras_keys() {
    std::vector keys{truck_extra().key(), story_extra().key()};
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        keys.push_back(crew_extra(seat).key());
    }
    return keys;
}

Extras read_extras(const benday::Options& options) {
    Extras extras{.truck = truck_extra().in(options).value_or(Gear{})};
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        extras.crew.at(seat) = crew_extra(seat).in(options).value_or(Gear{});
    }
    extras.story = story_extra().in(options).value_or(Story::ordinary);
    return extras;
}

void write_extras(benday::Options& options, const Extras& extras) {
    truck_extra().set(options, extras.truck);
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        crew_extra(seat).set(options, extras.crew.at(seat));
    }
    if (extras.story == Story::ordinary) {
        story_extra().clear(options);
    } else {
        story_extra().set(options, extras.story);
    }
}

} // namespace oddjobs::bin_day
