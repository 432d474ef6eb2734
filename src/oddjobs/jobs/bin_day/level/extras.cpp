#include "oddjobs/jobs/bin_day/level/extras.hpp"

#include "benday/core/error.hpp"
#include "benday/play/extra.hpp"
#include "benday/play/teams.hpp"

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

benday::Extra<int> accidents_extra() {
    static constexpr std::array<std::string_view, 2> names{"off", "on"};
    return benday::name_extra("accidents", names);
}

benday::Extra<int> stars_extra() {
    return benday::number_extra("stars", 1, 3);
}

constexpr std::array<std::pair<std::string_view, int Overtime::*>, 3> overtime_fields{
    {{"shifts", &Overtime::shifts},
     {"shift_bins", &Overtime::bins},
     {"shift_seconds", &Overtime::seconds}}};

benday::Extra<int> overtime_extra(std::string_view key) {
    return benday::number_extra(key, 0, most_overtime);
}

template <typename Value>
void set_unless_usual(benday::Options& options, const benday::Extra<Value>& extra, Value value,
                      Value usual) {
    if (value == usual) {
        extra.clear(options);
    } else {
        extra.set(options, value);
    }
}

} // namespace

std::vector<std::string_view> extras_keys() {
    std::vector keys{truck_extra().key(),
                     story_extra().key(),
                     accidents_extra().key(),
                     stars_extra().key(),
                     benday::rivals_extra().key(),
                     benday::lasts_extra().key(),
                     benday::extra_time_extra().key()};
    for (const auto& [key, field] : overtime_fields) {
        keys.push_back(key);
    }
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
    extras.has_accidents = accidents_extra().in(options).value_or(1) == 1;
    extras.stars_to_pass = stars_extra().in(options).value_or(1);
    for (const auto& [key, field] : overtime_fields) {
        extras.overtime.*field = overtime_extra(key).in(options).value_or(0);
    }
    return extras;
}

void write_extras(benday::Options& options, const Extras& extras) {
    truck_extra().set(options, extras.truck);
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        crew_extra(seat).set(options, extras.crew.at(seat));
    }
    set_unless_usual(options, story_extra(), extras.story, Story::ordinary);
    set_unless_usual(options, accidents_extra(), extras.has_accidents ? 1 : 0, 1);
    set_unless_usual(options, stars_extra(), extras.stars_to_pass, 1);
    for (const auto& [key, field] : overtime_fields) {
        set_unless_usual(options, overtime_extra(key), extras.overtime.*field, 0);
    }
}

} // namespace oddjobs::bin_day
