#pragma once

#include "benday/play/match.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/profile/folders.hpp"

namespace oddjobs {

/// Which stretch of which level to show, and what happens in it.
struct GalleryScript {
    benday::Options options;
    int first_tick = 0;
    bool waits = false;      ///< Whether the game stands still, as it does behind its briefing.
    benday::Command command; ///< The first seat gives it, if it is not empty.
    int command_after = 0;   ///< Ticks into the take.
};

/// One playing of a script by bots.
class GalleryTake {
public:
    /// Plays up to the script's first tick.
    GalleryTake(const benday::Job& job, GalleryScript script);

    void advance();

    /// Since the script's first tick.
    int ticks() const;

    bool is_over() const;
    benday::View& view();

    /// It names the level exactly, so that another take needs no proof.
    const GalleryScript& script() const;

private:
    GalleryScript script_;
    benday::Match match_;
    std::unique_ptr<benday::View> view_;
    int ticks_ = 0;
};

/// Looks at a take's scenes without rendering them.
class Viewfinder {
public:
    explicit Viewfinder(const Folders& folders);

    /// Advances the take by so many ticks. The scene lasts until the next call.
    const benday::Scene& look_after(GalleryTake& take, int ticks);

private:
    benday::Locale no_texts_;
    benday::Canvas canvas_;
    benday::Scene scene_;
};

/// A search for the scene that measures most. Its times are in ticks.
struct Hunt {
    int length = 0;
    int between_looks = 1;
    float (*measure)(const benday::Scene&) = nullptr;
};

/// Moves the script to the moment that the hunt finds.
GalleryScript find_most(const benday::Job& job, const Folders& folders, GalleryScript script,
                        const Hunt& hunt);

} // namespace oddjobs
