#include "oddjobs/film/rehearsal.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "benday/ui/fonts.hpp"
#include "oddjobs/film/captions.hpp"
#include "oddjobs/film/cast.hpp"
#include "oddjobs/film/performance.hpp"
#include "oddjobs/module/job_list.hpp"

#include <fmt/core.h>

namespace oddjobs::film {
namespace {

class Rehearsal {
public:
    Rehearsal(const Folders& folders, const benday::Locale& locale)
        : folders_(folders), locale_(locale) {}

    void check(Shot& shot) {
        if (auto* play = std::get_if<Play>(&shot.subject)) {
            try {
                check(*play, shot.seconds);
            } catch (const benday::Error& problem) {
                throw benday::Error(
                    fmt::format("{} cannot be played: {}", play->source, problem.what()));
            }
        } else {
            for (const Part& part : std::get<StagedSet>(shot.subject).parts) {
                check(part);
            }
        }
        for (const Caption& caption : shot.captions) {
            check(caption);
        }
    }

    std::vector<std::string> warnings;

private:
    void warn_of(std::string_view subject, std::string_view cause) {
        warnings.push_back(fmt::format("{} {}", subject, cause));
    }

    void check(Play& play, float seconds) {
        const std::unique_ptr<benday::Job> job = open_job(play.recording.job, folders_);
        if (play.is_recorded) {
            for (const std::string& change : changes_since(play.recording, *job)) {
                warn_of(play.file.string(), change);
            }
        }
        Performance performance(play, *job);
        const benday::Game& game = performance.game();
        play.recording.options = game.options();

        const int first = benday::to_ticks(play.from);
        while (game.tick() < first && !performance.is_over()) {
            performance.step();
        }
        const std::optional<int> stop = play.recording.ticks;
        if (performance.is_over()) {
            warn_of(play.source, fmt::format("starts from {} s, but its game ends at {:.1f} s",
                                             play.from, game.tick() * benday::seconds_per_tick));
        } else if (stop && first + benday::to_ticks(seconds) > *stop) {
            warn_of(play.source, fmt::format("runs past the end of its recording, at {:.1f} s",
                                             *stop * benday::seconds_per_tick));
        }
    }

    void check(const Part& part) {
        if (part.gesture != art::Gesture::none && !is_person(part)) {
            warn_of(part.source, fmt::format("has a gesture, but a {} makes none", part.name));
        }
        if (part.path.size() > 1 && part.moves.ends <= part.moves.starts) {
            warn_of(part.source, "has no time for its path, since it ends as it starts");
        }
    }

    void check(const Caption& caption) {
        if (caption.shows.ends <= caption.shows.starts) {
            warn_of(caption.source, "never shows, since it ends as it starts");
        }
        for (const std::string& text : {caption.text, caption.kicker}) {
            if (const auto key = key_in(text); key && !locale_.has(*key)) {
                warn_of(caption.source, fmt::format("shows {} as it is, since the game has no text "
                                                    "of that key",
                                                    benday::excerpt(text)));
            }
            if (const std::optional<benday::MissingFonts> missing = benday::missing_fonts(text)) {
                warn_of(caption.source, "cannot be read: " + missing->message());
            }
        }
    }

    const Folders& folders_;
    const benday::Locale& locale_;
};

} // namespace

std::vector<std::string> rehearse(Script& script, const Folders& folders,
                                  const benday::Locale& locale) {
    Rehearsal rehearsal(folders, locale);
    for (Shot& shot : script.shots) {
        rehearsal.check(shot);
    }
    return rehearsal.warnings;
}

} // namespace oddjobs::film
