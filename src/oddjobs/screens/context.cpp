#include "oddjobs/screens/context.hpp"

#include "oddjobs/career/tuning_files.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs {
namespace {

/// A key with a word on it has CAP_ and that word in the locale.
std::string key_name(const benday::Locale& locale, const std::string& english) {
    std::string word = english;
    std::ranges::replace(word, ' ', '_');
    if (const std::string key = benday::key_for("CAP_", word); locale.has(key)) {
        return locale.text(key);
    }
    constexpr std::string_view keypad = "Keypad ";
    return english.starts_with(keypad)
               ? locale.text("CAP_KEYPAD",
                             {{"KEY", key_name(locale, english.substr(keypad.size()))}})
               : english;
}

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
      seating(devices, benday::most_seats), roster(profile, devices, seating),
      rewards(profile.save, toasts, stage), kept_games(profile.folders.profile),
      party(profile.save->party_night.unfinished), screens(stack) {
    devices.set_key_namer(
        [this](const std::string& english) { return key_name(stage.locale(), english); });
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

benday::Frame Context::begin_picture(std::optional<benday::ivec2> pixels) {
    benday::Frame begun = stage.begin(pixels);
    begun.names = roster.names(begun.locale);
    begun.costumes = roster.costumes();
    begun.shake = !profile.preferences->less_motion;
    begun.flashes = profile.preferences->flashes;
    profile.preferences->set_dots(begun.scene.look);
    return begun;
}

void Context::reload_tuning() {
    profile.folders = without_faulty_tuning(profile.folders, warn);
    jobs.reload(profile.folders);
}

} // namespace oddjobs
