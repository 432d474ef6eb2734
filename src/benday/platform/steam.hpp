#pragma once

#include <filesystem>
#include <memory>
#include <set>
#include <string>

namespace benday {

/// The Steamworks API, of SDK 1.59 or later, whose library is loaded at run time. Steam Input's and
/// Remote Play guests' gamepads arrive as ordinary ones, and do not need this class.
class Steam {
public:
    /// Returns null if `folder` has no Steamworks library. Throws `Error` if the library cannot be
    /// loaded, or if Steam does not start. Call it before a window opens, so that Steam's overlay
    /// works.
    static std::unique_ptr<Steam> start(const std::filesystem::path& folder);

    ~Steam();

    /// Call it once a frame, with the seconds since the last call.
    void update(double seconds);

    /// Unlocks an achievement, and retries until Steam has stored it. Repeated calls do no harm.
    void unlock(const std::string& achievement);

    /// Whether the overlay was open at the last `update`.
    bool is_overlay_open() const;

    /// Whether Steam is in Big Picture mode, as on televisions and handhelds.
    bool is_in_big_picture() const;

    bool can_invite() const;

    /// Opens Steam's screen for Remote Play Together.
    void invite();

private:
    struct Library;

    explicit Steam(std::unique_ptr<Library> library);
    void offer_achievements();

    std::unique_ptr<Library> library_;
    std::set<std::string> known_;
    std::set<std::string> waiting_;
    bool must_store_ = false;
    double seconds_to_offer_ = 0;
};

/// Whether Big Picture mode started the program. It reads the environment, and needs no library.
bool is_started_by_big_picture();

} // namespace benday
