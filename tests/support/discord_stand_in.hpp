#pragma once

#include "support/support.hpp"

#include <nlohmann/json.hpp>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <utility>

/// Plays the part of Discord's client, in a scratch folder that it makes XDG_RUNTIME_DIR. It never
/// waits, so a test takes turns with it.
class DiscordStandIn {
public:
    enum Opcode : std::uint32_t { handshake, message, goodbye, ping, pong };

    struct Frame {
        std::uint32_t opcode = 0;
        nlohmann::json body;
    };

    DiscordStandIn() {
        setenv("XDG_RUNTIME_DIR", scratch_.folder().c_str(), 1);
    }

    ~DiscordStandIn() {
        stop();
    }

    DiscordStandIn(const DiscordStandIn&) = delete;
    DiscordStandIn& operator=(const DiscordStandIn&) = delete;

    void start(const std::string& name = "discord-ipc-0") {
        const std::filesystem::path path = scratch_.folder() / name;
        create_directories(path.parent_path());
        remove(path);
        sockaddr_un address{.sun_family = AF_UNIX};
        path.native().copy(address.sun_path, sizeof address.sun_path - 1);
        listener_ = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
        ASSERT_EQ(bind(listener_, reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
        ASSERT_EQ(listen(listener_, 8), 0);
    }

    /// Its socket stays behind, as after a crash.
    void stop() {
        close(std::exchange(peer_, -1));
        close(std::exchange(listener_, -1));
    }

    /// Takes a caller if one waits, and notes what has been said.
    void serve() {
        if (const int caller = accept4(listener_, nullptr, nullptr, SOCK_NONBLOCK); caller >= 0) {
            close(std::exchange(peer_, caller));
            ++calls;
        }
        Head head{};
        ssize_t count = 0;
        while ((count = recv(peer_, head.data(), sizeof head, 0)) == sizeof head) {
            std::string body(head[1], '\0');
            ASSERT_EQ(recv(peer_, body.data(), body.size(), 0), std::ssize(body));
            note({head[0], nlohmann::json::parse(body)});
        }
        if (count == 0) {
            close(std::exchange(peer_, -1));
        }
    }

    bool has_caller() const {
        return peer_ >= 0;
    }

    void send_bytes(std::string_view bytes) const {
        send(peer_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    }

    static std::string frame(std::uint32_t opcode, const std::string& json) {
        const Head head{opcode, static_cast<std::uint32_t>(json.size())};
        return std::string(reinterpret_cast<const char*>(head.data()), sizeof head) + json;
    }

    bool greets = true;
    int calls = 0;
    std::vector<Frame> heard;
    std::vector<nlohmann::json> activities;

private:
    using Head = std::array<std::uint32_t, 2>;

    void note(const Frame& said) {
        heard.push_back(said);
        if (said.opcode == handshake && greets) {
            send_bytes(frame(message, R"({"cmd": "DISPATCH", "evt": "READY"})"));
        } else if (said.opcode == message) {
            activities.push_back(said.body.at("args").at("activity"));
            send_bytes(frame(message, R"({"cmd": "SET_ACTIVITY", "evt": null})"));
        }
    }

    Scratch scratch_;
    int listener_ = -1;
    int peer_ = -1;
};
