#include "benday/platform/discord.hpp"
#include "benday/platform/internal/discord_frames.hpp"
#include "support/discord_stand_in.hpp"

namespace benday {
namespace {

using Json = nlohmann::json;

class Presence : public testing::Test {
public:
    void pass(double seconds) {
        constexpr double frame_seconds = 0.125;
        for (int frame = 0; frame < seconds / frame_seconds; ++frame) {
            presence.update(activity, frame_seconds);
            client.serve();
        }
    }

    DiscordStandIn client;
    DiscordPresence presence{"1234"};
    Activity activity{"Bin Day", "2 players", 1'700'000'000, 2, 4};
};

TEST_F(Presence, ShakesHandsAndThenTellsTheActivity) {
    client.start();
    pass(1);
    ASSERT_EQ(client.heard.size(), 2);
    EXPECT_EQ(client.heard[0].opcode, DiscordStandIn::handshake);
    EXPECT_EQ(client.heard[0].body, Json::parse(R"({"v": 1, "client_id": "1234"})"));
    const Json& command = client.heard[1].body;
    EXPECT_EQ(command["cmd"], "SET_ACTIVITY");
    EXPECT_TRUE(command["nonce"].is_string());
    EXPECT_EQ(command["args"]["pid"], getpid());
    EXPECT_EQ(client.activities[0], Json::parse(R"({"details": "Bin Day", "state": "2 players",
        "timestamps": {"start": 1700000000}, "party": {"size": [2, 4]}})"));
}

TEST_F(Presence, SendsOnlyTheLatestChangeOnceInFifteenSeconds) {
    client.start();
    for (int second = 0; second < 14; ++second) {
        activity.state = "second " + std::to_string(second);
        pass(1);
    }
    EXPECT_EQ(client.activities.size(), 1);
    pass(100);
    ASSERT_EQ(client.activities.size(), 2);
    EXPECT_EQ(client.activities.back()["state"], "second 13");
}

TEST_F(Presence, FindsASandboxedClientPastADeadSocket) {
    for (const std::string folder : {"app/com.discordapp.Discord/", "snap.discord/"}) {
        client.start();
        client.stop();
        client.activities.clear();
        client.start(folder + "discord-ipc-9");
        pass(20);
        EXPECT_EQ(client.activities.size(), 1) << folder;
        client.stop();
    }
}

TEST_F(Presence, AnswersAPingThatComesInPieces) {
    client.start();
    pass(1);
    for (const char byte : DiscordStandIn::frame(DiscordStandIn::ping, R"({"n": 7})")) {
        client.send_bytes({&byte, 1});
        pass(0.25);
    }
    EXPECT_EQ(client.heard.back().opcode, DiscordStandIn::pong);
    EXPECT_EQ(client.heard.back().body["n"], 7);
}

TEST_F(Presence, CallsAgainAfterGarbageOrAGoodbye) {
    client.start();
    pass(1);
    for (const std::string& nonsense :
         {std::string(40, '\xff'), DiscordStandIn::frame(DiscordStandIn::message, "{{"),
          DiscordStandIn::frame(DiscordStandIn::message, "[1]"),
          DiscordStandIn::frame(DiscordStandIn::goodbye, "{}")}) {
        const int calls = client.calls;
        client.activities.clear();
        client.send_bytes(nonsense);
        pass(20);
        EXPECT_EQ(client.calls, calls + 1) << nonsense;
        EXPECT_EQ(client.activities.size(), 1) << nonsense;
    }
}

TEST_F(Presence, TellsASilentClientNothingAndCallsEverLessOften) {
    client.greets = false;
    client.start();
    pass(150);
    const int early_calls = client.calls;
    pass(150);
    EXPECT_THAT(client.activities, testing::IsEmpty());
    EXPECT_GE(early_calls, 6);
    EXPECT_THAT(client.calls - early_calls, testing::AnyOf(2, 3));
}

TEST_F(Presence, FindsAClientThatStartsLateOrRestarts) {
    pass(600);
    client.start();
    pass(61);
    EXPECT_EQ(client.activities.size(), 1);
    client.stop();
    pass(20);
    client.start();
    pass(20);
    EXPECT_EQ(client.activities.size(), 2);
}

TEST(DiscordFrames, ATextIsCutBetweenCharactersOrLeftOut) {
    for_all([] {
        std::string text;
        for (int pieces = any_int(0, 30); pieces > 0; --pieces) {
            text += any_text();
        }
        // The parser refuses half a character.
        const Json shown = Json::parse(activity_frame({text}, 1).json)["args"]["activity"];
        const std::string sent = shown.value("details", "");
        require(shown.contains("details") == (text.size() >= 2), "it has two bytes or is left out");
        require(text.starts_with(sent) && sent.size() <= 128, "it is the start of the text");
        require(text.size() < 2 || sent == text || sent.size() > 124,
                "no more is cut than must be");
    });
}

TEST(DiscordFrames, ComeOutWholeHoweverTheBytesAreSplit) {
    for_all([] {
        std::vector<DiscordFrame> sent;
        std::string wire;
        for (int count = any_int(0, 5); count > 0; --count) {
            sent.push_back({static_cast<DiscordFrame::Opcode>(any_int(0, 4)), any_text()});
            wire += sent.back().bytes();
        }
        std::vector<DiscordFrame> taken;
        std::string received;
        while (!wire.empty()) {
            const int length = any_int(1, 20);
            received += wire.substr(0, length);
            wire.erase(0, length);
            while (const std::optional<DiscordFrame> frame = take_frame(received)) {
                taken.push_back(*frame);
            }
        }
        require(taken == sent && received.empty(), "they are the frames that were sent");
    });
}

TEST(DiscordFrames, OneThatIsTooLongIsRefusedByItsHead) {
    std::string head = DiscordFrame{.json = std::string(largest_discord_frame, ' ')}.bytes();
    head.resize(8);
    EXPECT_THAT(error_of([&] { take_frame(head); }), HasSubstr("no frame"));
}

} // namespace
} // namespace benday
