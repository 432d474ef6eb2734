#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace benday {

/// What a player's friends see. Each text is cut to 128 bytes, and left out if it is under 2 bytes.
struct Activity {
    std::string details;
    std::string state;
    std::int64_t start = 0; ///< The Unix time from which a timer counts up. 0 shows no timer.
    int players = 0;        ///< 0 shows no party.
    int seats = 0;

    bool operator==(const Activity&) const = default;
};

/// Discord's Rich Presence, over the local socket of a client that may start or quit at any time.
/// No call blocks or throws. The destructor ends the presence.
class DiscordPresence {
public:
    explicit DiscordPresence(std::string application_id);
    ~DiscordPresence();

    /// Call it once a frame, with the seconds since the last call. Only the latest activity is
    /// sent, and at most once in 15 seconds.
    void update(const Activity& activity, double seconds);

    const std::string& application_id() const;

private:
    struct Link;

    void connect();
    bool converse(Link& link, const Activity& activity);
    void try_again_later();

    std::string application_id_;
    std::unique_ptr<Link> link_;
    std::size_t next_socket_ = 0; ///< Sockets are tried in rotation, so a dead one hides no other.
    double now_ = 0;
    double connect_at_ = 0;
    double retry_seconds_ = 0; ///< The current backoff, or 0 after a success.
    double send_at_ = 0;
    int updates_ = 0;
};

} // namespace benday
