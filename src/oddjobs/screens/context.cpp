#include "oddjobs/screens/context.hpp"

#include "oddjobs/career/tuning_files.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs {
namespace {

Stage::Settings with_handler(Stage::Settings settings, FaultHandler on_fault) {
    settings.on_fault = std::move(on_fault);
    return settings;
}

} // namespace

Context::Context(const Folders& where, const Stage::Settings& picture,
                 std::unique_ptr<benday::Steam> started, benday::ScreenStack& stack)
    : steam(std::move(started)), profile(where), jobs(profile.folders),
      stage(profile.folders, profile.languages.all().at("en").locale,
            with_handler(picture, profile.fault_handler())),
      seating(devices, benday::most_seats), rewards(profile.save, toasts, stage),
      party(unfinished_night_in(*profile.save)), screens(stack) {
    for (const auto& fault : profile.languages.faults()) {
        profile.faults.push_back(fault.second);
    }
}

int Context::seats() const {
    const auto people = static_cast<int>(seating.people().count());
    return profile.preferences->bots ? benday::most_seats : std::max(people, 1);
}

benday::Options Context::next_options(const benday::JobFacts& job) const {
    benday::Options next = default_options(job);
    next.seats = seats();
    next.season = profile.preferences->season_now();
    return next;
}

void Context::reload_tuning() {
    profile.folders = without_faulty_tuning(profile.folders, warn);
    jobs.reload(profile.folders);
}

} // namespace oddjobs
