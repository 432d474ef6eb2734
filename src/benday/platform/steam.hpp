#pragma once

#include <filesystem>
#include <memory>
#include <set>
#include <string>

namespace benday {

/// Steam, through its own library of SDK 1.59 or later, which is loaded at run time. Gamepads of
/// Steam Input and of Remote Play guests arrive as ordinary ones, and need nothing from here.
class Steam {
public:
    /// Null if the folder has no such library. Throws `Error` if it has one that cannot be loaded,
    /// or if Steam does not start. Call it before a window opens, for the sake of Steam's overlay.
    static std::unique_ptr<Steam> start(const std::filesystem::path& folder);

    ~Steam();

    /// Call it once a frame, with the time since the last.
    void update(double seconds);

    /// It may be named any number of times. It is offered to Steam until Steam has stored it.
    void unlock(const std::string& achievement);

    /// As of the last update.
    bool is_overlay_open() const;

    /// Whether Steam shows its screen for televisions and handhelds.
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

/// Steam says so in the environment, which needs no library.
bool is_started_by_big_picture();

} // namespace benday
