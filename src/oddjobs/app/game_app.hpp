#pragma once

#include "benday/app/frame_loop.hpp"
#include "benday/platform/speaker.hpp"
#include "oddjobs/app/alerts.hpp"
#include "oddjobs/app/presence.hpp"
#include "oddjobs/app/unlock_news.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/screens/context.hpp"

namespace oddjobs {

/// The whole game in a window: its screens, and the saving, sound, alerts, Discord and Steam that
/// go on round them. It starts with no screen.
class GameApp : public benday::FrameLoop {
public:
    struct Settings {
        Stage::Settings picture;

        /// It holds until the player changes the option.
        std::optional<std::string> language;

        /// For as long as the options name none.
        std::vector<std::string> system_languages;

        bool is_silent = false; ///< It opens no sound device.

        /// Where Steam's library may lie. If empty, it is not looked for.
        std::filesystem::path steam_folder;
    };

    /// Throws `benday::Error` if the game cannot start.
    GameApp(const Folders& folders, const Settings& settings);
    ~GameApp() override;

    GameApp(const GameApp&) = delete;
    GameApp& operator=(const GameApp&) = delete;

    /// Opens the comic book at its front page.
    Book& open_book();

    /// Opens the book at a page of the workshop. Throws what making the page throws.
    void open_workshop_at(const MakePage& page);

    /// Goes to a level with no book before or after it, and leaves the save alone.
    void play_without_book(const benday::Job& job, PlaySettings settings);

    /// As if the window were closed. While it asks about unsaved progress, this leaves.
    void interrupt();

    /// After a failure: writes the recording and the progress so far.
    void put_away();

    bool is_over() const override;
    Context& context();
    const Alerts& alerts() const;

    /// Null unless a job is being played.
    Play* play() const;

private:
    benday::Signals poll(double seconds) override;
    void after_update(const benday::Signals& signals, double seconds) override;
    benday::Frame begin_frame() override;
    void end_frame(const benday::Frame& frame) override;
    void present() override;
    std::chrono::milliseconds shortest_frame() const override;

    void apply_preferences();
    void quit();
    void leave();

    Context context_;
    std::unique_ptr<benday::Speaker> speaker_;
    Alerts alerts_;
    UnlockNews unlock_news_{*context_.profile.save};
    int reviewed_revision_ = -1; ///< Of the save, when it was last searched for news.
    Presence presence_;
    bool is_full_screen_ = false;
    bool is_over_ = false;
};

} // namespace oddjobs
