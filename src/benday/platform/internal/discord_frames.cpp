#include "benday/platform/internal/discord_frames.hpp"

#include "benday/core/entry.hpp"
#include "benday/core/internal/posix_files.hpp"
#include "benday/core/text.hpp"

#include <algorithm>

namespace benday {
namespace {

constexpr std::size_t word_size = 4;
constexpr std::size_t head_size = 2 * word_size;

void add_word(std::string& bytes, std::uint32_t word) {
    for (std::size_t byte = 0; byte < word_size; ++byte) {
        bytes.push_back(static_cast<char>(word >> (8 * byte)));
    }
}

std::uint32_t word_at(std::string_view bytes, std::size_t start) {
    std::uint32_t word = 0;
    for (std::size_t byte = 0; byte < word_size; ++byte) {
        word |= std::uint32_t{static_cast<unsigned char>(bytes[start + byte])} << (8 * byte);
    }
    return word;
}

/// Discord refuses a whole activity for one text that is too short or too long.
void set_text(Report& activity, std::string_view field, std::string text) {
    constexpr std::size_t shortest = 2;
    constexpr std::size_t longest = 128;
    while (text.size() > longest) {
        pop_character(text);
    }
    if (text.size() >= shortest) {
        activity[field] = std::move(text);
    }
}

} // namespace

std::string DiscordFrame::bytes() const {
    std::string head;
    add_word(head, static_cast<std::uint32_t>(opcode));
    add_word(head, static_cast<std::uint32_t>(json.size()));
    return head + json;
}

std::optional<DiscordFrame> take_frame(std::string& received) {
    if (received.size() < head_size) {
        return std::nullopt;
    }
    const auto opcode = static_cast<DiscordFrame::Opcode>(word_at(received, 0));
    const std::size_t length = word_at(received, word_size);
    if (opcode > DiscordFrame::Opcode::pong || length > largest_discord_frame - head_size) {
        throw Error("this is no frame of Discord's");
    }
    if (received.size() < head_size + length) {
        return std::nullopt;
    }
    DiscordFrame frame{opcode, received.substr(head_size, length)};
    received.erase(0, head_size + length);
    return frame;
}

DiscordFrame handshake_frame(const std::string& application_id) {
    const Report greeting = Report::Fields{{"v", 1}, {"client_id", application_id}};
    return {DiscordFrame::Opcode::handshake, greeting.json()};
}

DiscordFrame activity_frame(const Activity& activity, int nonce) {
    Report shown = Report::Fields{};
    set_text(shown, "details", activity.details);
    set_text(shown, "state", activity.state);
    if (activity.start > 0) {
        shown["timestamps"]["start"] = activity.start;
    }
    if (activity.players > 0) {
        shown["party"]["size"] =
            Report::List{activity.players, std::max(activity.seats, activity.players)};
    }
    Report message = Report::Fields{{"cmd", "SET_ACTIVITY"}, {"nonce", std::to_string(nonce)}};
    message["args"]["pid"] = process_number();
    message["args"]["activity"] = std::move(shown);
    return {DiscordFrame::Opcode::message, message.json()};
}

bool says_ready(const DiscordFrame& message) {
    const Report document = Report::parse(message.json);
    return Entry(document)["evt"].text() == "READY";
}

} // namespace benday
