#include "benday/platform/internal/posix_socket.hpp"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>

namespace benday {
namespace {

namespace fs = std::filesystem;

fs::path runtime_folder() {
    for (const char* name : {"XDG_RUNTIME_DIR", "TMPDIR", "TMP", "TEMP"}) {
        const char* folder = std::getenv(name);
        if (folder != nullptr && *folder != '\0') {
            return folder;
        }
    }
    return "/tmp";
}

} // namespace

std::vector<fs::path> discord_sockets() {
    constexpr int clients = 10;
    const fs::path folder = runtime_folder();
    std::vector<fs::path> sockets;
    for (const char* sandbox : {"", "app/com.discordapp.Discord", "snap.discord"}) {
        for (int client = 0; client < clients; ++client) {
            sockets.push_back(folder / sandbox / ("discord-ipc-" + std::to_string(client)));
        }
    }
    return sockets;
}

LocalSocket::LocalSocket(const fs::path& address)
    : handle_(socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
    sockaddr_un peer{.sun_family = AF_UNIX};
    const std::string& name = address.native();
    const bool fits = name.copy(peer.sun_path, sizeof peer.sun_path - 1) == name.size();
    if (!is_open() || !fits ||
        connect(handle_, reinterpret_cast<const sockaddr*>(&peer), sizeof peer) != 0) {
        close();
    }
}

LocalSocket::~LocalSocket() {
    close();
}

bool LocalSocket::is_open() const {
    return handle_ >= 0;
}

void LocalSocket::send(std::string_view bytes) {
    if (is_open() &&
        ::send(handle_, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes)) {
        close();
    }
}

std::string LocalSocket::receive() {
    if (!is_open()) {
        return "";
    }
    std::array<char, 4096> block{};
    const ssize_t count = recv(handle_, block.data(), block.size(), 0);
    if (count > 0) {
        return {block.data(), static_cast<std::size_t>(count)};
    }
    if (count == 0 || errno != EAGAIN) {
        close();
    }
    return "";
}

void LocalSocket::close() {
    if (is_open()) {
        ::close(handle_);
        handle_ = -1;
    }
}

} // namespace benday
