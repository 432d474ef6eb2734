#include "oddjobs/app/presence.hpp"

#include "oddjobs/career/calendar.hpp"

namespace oddjobs {
namespace {

using benday::key_for;

/// The names of players' own maps and sheets stay at home.
std::string job_and_place(const benday::Locale& locale, const Play& play) {
    std::string job = locale.text(key_for("", play.job.facts().name));
    for (const std::string_view prefix : {"PLACE_", "PUZZLE_"}) {
        const std::string key = key_for(prefix, play.options().place);
        if (locale.has(key)) {
            return locale.text("DISCORD_PLAYING", {{"JOB", job}, {"PLACE", locale.text(key)}});
        }
    }
    return job;
}

benday::Activity activity_of(const Context& context, const Play* play) {
    const benday::Locale& locale = context.stage.locale();
    if (play == nullptr) {
        return {.details = locale.text("DISCORD_READING")};
    }
    const auto people = static_cast<int>(context.seating.people().count());
    return {.details = job_and_place(locale, *play),
            .state = locale.text(people > 0 ? "DISCORD_PLAYERS" : "DISCORD_WATCHING",
                                 {{"COUNT", people}}),
            .players = people,
            .seats = context.seating.seats()};
}

} // namespace

void Presence::update(const Context& context, const Play* play, double seconds) {
    const std::string_view job = play != nullptr ? play->job.facts().name : "";
    if (since_ == 0 || job != job_) {
        job_ = job;
        since_ = seconds_since_1970();
    }
    const std::string application = context.profile.preferences->discord_application();
    if (!context.profile.preferences->discord || application.empty()) {
        presence_.reset();
        return;
    }
    if (!presence_ || presence_->application_id() != application) {
        presence_.emplace(application);
    }
    benday::Activity activity = activity_of(context, play);
    activity.start = since_;
    presence_->update(activity, seconds);
}

} // namespace oddjobs
