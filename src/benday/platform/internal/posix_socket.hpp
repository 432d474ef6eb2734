#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace benday {

/// Every place where a Discord client may listen, the likeliest first.
std::vector<std::filesystem::path> discord_sockets();

/// A connection to another program on this machine. No call waits.
class LocalSocket {
public:
    explicit LocalSocket(const std::filesystem::path& address);
    ~LocalSocket();
    LocalSocket(const LocalSocket&) = delete;
    LocalSocket& operator=(const LocalSocket&) = delete;

    /// False once anything has failed, or the other end has gone.
    bool is_open() const;

    /// In one write. If there is no room for all of it, the socket closes.
    void send(std::string_view bytes);

    /// What has come, up to 4 kB of it.
    std::string receive();

private:
    void close();

    int handle_;
};

} // namespace benday
