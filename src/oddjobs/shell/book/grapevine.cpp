#include "oddjobs/shell/book/grapevine.hpp"

#include "oddjobs/shell/calendar.hpp"

namespace oddjobs {
namespace {

using benday::key_for;

/// The names of players' own maps and sheets stay at home.
std::string job_and_place(const benday::Locale& locale, const Sitting& sitting) {
    std::string job = locale.text(key_for("", sitting.job().facts().name));
    for (const std::string_view prefix : {"PLACE_", "PUZZLE_"}) {
        const std::string key = key_for(prefix, sitting.options().place);
        if (locale.has(key)) {
            return locale.text("DISCORD_PLAYING", {{"JOB", job}, {"PLACE", locale.text(key)}});
        }
    }
    return job;
}

benday::Activity activity_of(const Desk& desk, const Sitting* sitting) {
    const benday::Locale& locale = desk.stage.locale();
    if (sitting == nullptr) {
        return {.details = locale.text("DISCORD_READING")};
    }
    const auto people = static_cast<int>(desk.seating.people().count());
    return {.details = job_and_place(locale, *sitting),
            .state = locale.text(people > 0 ? "DISCORD_PLAYERS" : "DISCORD_WATCHING",
                                 {{"COUNT", people}}),
            .players = people,
            .seats = desk.seating.seats()};
}

} // namespace

void Grapevine::update(const Desk& desk, const Sitting* sitting, double seconds) {
    const std::string_view job = sitting != nullptr ? sitting->job().facts().name : "";
    if (since_ == 0 || job != job_) {
        job_ = job;
        since_ = seconds_since_1970();
    }
    const std::string application = desk.preferences->discord_application();
    if (!desk.preferences->discord || application.empty()) {
        presence_.reset();
        return;
    }
    if (!presence_ || presence_->application_id() != application) {
        presence_.emplace(application);
    }
    benday::Activity activity = activity_of(desk, sitting);
    activity.start = since_;
    presence_->update(activity, seconds);
}

} // namespace oddjobs
