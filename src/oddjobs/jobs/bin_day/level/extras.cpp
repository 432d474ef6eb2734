#include "oddjobs/jobs/bin_day/level/extras.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"

namespace oddjobs::bin_day {
namespace {

constexpr std::string_view truck_key = "gear";
constexpr std::string_view story_key = "story";
constexpr std::array<std::string_view, benday::most_seats> crew_keys{"gear1", "gear2", "gear3",
                                                                     "gear4"};

Gear read_gear(const benday::Options& options, std::string_view key, bool is_personal) {
    const auto found = options.extras.find(std::string(key));
    try {
        return found == options.extras.end() ? Gear{} : Gear::parse(found->second, is_personal);
    } catch (const benday::Error& problem) {
        throw benday::Error(key, problem.what());
    }
}

void write(benday::Options& options, std::string_view key, std::string_view value) {
    options.extras.erase(std::string(key));
    if (!value.empty()) {
        options.extras.emplace(key, value);
    }
}

} // namespace

std::vector<std::string_view> extras_keys() {
    std::vector keys{truck_key, story_key};
    keys.insert(keys.end(), crew_keys.begin(), crew_keys.end());
    return keys;
}

Extras read_extras(const benday::Options& options) {
    Extras extras{.truck = read_gear(options, truck_key, false)};
    for (std::size_t seat = 0; seat < crew_keys.size(); ++seat) {
        extras.crew.at(seat) = read_gear(options, crew_keys.at(seat), true);
    }
    if (const auto story = options.extras.find(std::string(story_key));
        story != options.extras.end()) {
        extras.story =
            static_cast<Story>(benday::require_name(story_key, story->second, story_names));
    }
    return extras;
}

void write_extras(benday::Options& options, const Extras& extras) {
    write(options, truck_key, extras.truck.names());
    for (std::size_t seat = 0; seat < crew_keys.size(); ++seat) {
        write(options, crew_keys.at(seat), extras.crew.at(seat).names());
    }
    const bool is_ordinary = extras.story == Story::ordinary;
    write(options, story_key,
          is_ordinary ? "" : story_names.at(static_cast<std::size_t>(extras.story)));
}

} // namespace oddjobs::bin_day
