#include "benday/platform/discord.hpp"

#include "benday/core/error.hpp"
#include "benday/platform/internal/discord_frames.hpp"
#include "benday/platform/internal/posix_socket.hpp"

#include <algorithm>

namespace benday {
namespace {

using Opcode = DiscordFrame::Opcode;

constexpr double first_retry_seconds = 0.5;
constexpr double last_retry_seconds = 60;
constexpr double greeting_seconds = 10;
constexpr double seconds_between_updates = 15;

} // namespace

struct DiscordPresence::Link {
    explicit Link(const std::filesystem::path& address) : socket(address) {}

    /// Returns false if the client has said goodbye, or anything that makes no sense.
    bool listen() try {
        received += socket.receive();
        while (const std::optional<DiscordFrame> frame = take_frame(received)) {
            if (frame->opcode == Opcode::close) {
                return false;
            }
            if (frame->opcode == Opcode::ping) {
                socket.send(DiscordFrame{Opcode::pong, frame->json}.bytes());
            } else if (frame->opcode == Opcode::message && says_ready(*frame)) {
                is_ready = true;
            }
        }
        return true;
    } catch (const Error&) {

        return false;
    }

    LocalSocket socket;
    std::string received;
    double ready_by = 0;
    bool is_ready = false;
    std::optional<Activity> shown;
};

DiscordPresence::DiscordPresence(std::string application_id)
    : application_id_(std::move(application_id)) {}

DiscordPresence::~DiscordPresence() = default;

void DiscordPresence::update(const Activity& activity, double seconds) {
    now_ += seconds;
    if (link_ && !converse(*link_, activity)) {
        link_.reset();
        try_again_later();
    } else if (!link_ && now_ >= connect_at_) {
        connect();
    }
}

const std::string& DiscordPresence::application_id() const {
    return application_id_;
}

void DiscordPresence::connect() {
    const std::vector<std::filesystem::path> sockets = discord_sockets();
    for (std::size_t tried = 0; tried < sockets.size(); ++tried) {
        auto link = std::make_unique<Link>(sockets[next_socket_]);
        next_socket_ = (next_socket_ + 1) % sockets.size();
        link->socket.send(handshake_frame(application_id_).bytes());
        if (link->socket.is_open()) {
            link->ready_by = now_ + greeting_seconds;
            link_ = std::move(link);
            return;
        }
    }
    try_again_later();
}

/// Returns whether the link is still of use.
bool DiscordPresence::converse(Link& link, const Activity& activity) {
    if (!link.listen() || !link.socket.is_open()) {
        return false;
    }
    if (!link.is_ready) {
        return now_ < link.ready_by;
    }
    retry_seconds_ = 0;
    if (link.shown != activity && now_ >= send_at_) {
        link.socket.send(activity_frame(activity, ++updates_).bytes());
        link.shown = activity;
        send_at_ = now_ + seconds_between_updates;
    }
    return true;
}

void DiscordPresence::try_again_later() {
    retry_seconds_ = std::clamp(2 * retry_seconds_, first_retry_seconds, last_retry_seconds);
    connect_at_ = now_ + retry_seconds_;
}

} // namespace benday
