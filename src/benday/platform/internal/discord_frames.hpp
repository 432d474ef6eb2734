#pragma once

#include "benday/platform/discord.hpp"

#include <optional>
#include <string_view>

namespace benday {

/// Two little-endian words, the opcode and the length, and then JSON.
struct DiscordFrame {
    enum class Opcode : std::uint32_t { handshake, message, close, ping, pong };

    Opcode opcode = Opcode::message;
    std::string json;

    std::string bytes() const;

    bool operator==(const DiscordFrame&) const = default;
};

constexpr std::size_t largest_discord_frame = 65'536;

/// Takes a whole frame off the front, if one has come. Throws `Error` as soon as its head shows
/// that it is none.
std::optional<DiscordFrame> take_frame(std::string& received);

DiscordFrame handshake_frame(const std::string& application_id);
DiscordFrame activity_frame(const Activity& activity, int nonce);

/// Throws `Error` for a message that is no JSON object.
bool says_ready(const DiscordFrame& message);

} // namespace benday
