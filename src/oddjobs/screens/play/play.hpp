#pragma once

#include "oddjobs/screens/context.hpp"
#include "oddjobs/screens/file_recorder.hpp"
#include "oddjobs/screens/play/impacts.hpp"
#include "oddjobs/screens/play/level.hpp"
#include "oddjobs/screens/play/level_picture.hpp"
#include "oddjobs/screens/play/level_record.hpp"
#include "oddjobs/screens/play/play_settings.hpp"
#include "oddjobs/screens/play/taunts.hpp"

namespace oddjobs {

/// People at one job, from level to level: what the screens round a level share, and the ways from
/// one level to the next. The `PlayScreen` owns it, and the other screens lie over that.
class Play {
public:
    /// The context and the job must outlive it. Throws `benday::Error` if the recording cannot be
    /// written.
    Play(Context& shared, const benday::Job& played, PlaySettings given, benday::Screen& base);

    /// Replaces whatever lies over the `PlayScreen`.
    template <typename Kind, typename... Arguments>
    void show(Arguments&&... arguments) {
        uncover();
        context.seating.forget_presses();
        context.screens.push<Kind>(*this, std::forward<Arguments>(arguments)...);
    }

    /// Closes whatever lies over the `PlayScreen`, so that the level runs.
    void uncover();

    /// Shows the loading screen, and then the level's first screen.
    void load(benday::Options options);

    /// From the briefing, to the countdown or straight into play.
    void begin();

    /// From a level that has ended, to the next or out.
    void go_on();

    /// Ends play, and writes the recording. Throws `benday::Error` if that fails.
    void finish();

    /// Enters the end of the level in the players' progress, and writes the recording.
    void report_ending();

    /// Does nothing unless a tick has been confirmed since the last time.
    void report_progress();

    /// Call it between frames, once the level has ended.
    void develop_story();

    /// Null until the level has ended.
    const LevelStory* story() const;
    const Chronicle& chronicle() const;

    /// Moves the view on by a tick.
    void advance_view() const;

    void cue(const std::string& name);

    /// There is no level until the first has loaded.
    bool has_level() const;
    Level& level() const;
    benday::Session& session() const;
    const benday::Game& game() const;
    benday::View& view() const;

    /// The options of the level that is being played, or of the first while that loads.
    const benday::Options& options() const;

    /// The name of the locale's wording for the level.
    const std::string& wording() const;

    /// The level's name, for the foot of a card. It is empty for one that cannot be shared.
    std::string level_note(const benday::Locale& locale) const;

    Context& context;
    const benday::Job& job;
    PlaySettings settings;
    benday::FixedClock clock;
    LevelPicture picture;
    Taunts taunts;
    Impacts impacts;

private:
    void start(std::unique_ptr<Level> level);
    void hear_tick(int tick, std::span<const benday::Input> inputs);
    void close_record();
    Played played() const;

    benday::Screen& base_;
    FileRecorder recorder_;
    std::unique_ptr<Level> level_;
    std::optional<LevelRecord> record_;
    std::shared_ptr<LevelStory> story_;
    std::string kept_as_;
    std::string wording_;
    bool has_worked_ = false;
    bool has_learnt_ = false;
    bool is_rigged_ = false; ///< It holds for later levels too, which carry things over.
    bool has_unreported_ticks_ = false;
};

} // namespace oddjobs
