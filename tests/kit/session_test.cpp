#include "benday/play/session.hpp"
#include "benday/play/state_game.hpp"
#include "benday/ui/view.hpp"
#include "support/support.hpp"

namespace benday {
namespace {

struct Heap {
    int tick = 0;
    std::array<int, 2> sums{};
    int commands = 0;

    BENDAY_FIELDS(tick, sums, commands);
};

/// Adds up each seat's stick, and counts the commands that reach it. Its bots push by 1.
class Adding : public StateGame<Heap> {
public:
    Adding() : StateGame({.seats = 2}, {}) {}

    int tick() const override {
        return state().tick;
    }

    Outcome outcome() const override {
        return Outcome::running;
    }

    std::unique_ptr<Bot> make_bot(int /*seat*/, Skill /*skill*/) const override {
        return std::make_unique<Pusher>();
    }

    std::unique_ptr<View> make_view() const override {
        return nullptr;
    }

private:
    struct Pusher : Bot {
        Input decide(SeatSet /*people*/) override {
            return {{.x = 1}};
        }
    };

    void play_tick(Heap& heap, std::span<const Input> inputs) override {
        ++heap.tick;
        for (std::size_t seat = 0; seat < inputs.size(); ++seat) {
            heap.sums.at(seat) += inputs[seat].controls.x;
            heap.commands += static_cast<int>(inputs[seat].commands.size());
        }
    }
};

/// A person who pushes by 10.
struct Pushing : InputSource {
    Input input_for(int /*tick*/) override {
        return {{.x = 10}};
    }
};

class InASession : public testing::Test {
public:
    InASession() {
        session.set_source(0, std::make_unique<Pushing>());
        session.add_listener([this](int tick, std::span<const Input> inputs) {
            confirmed.push_back(tick);
            for (int seat = 0; seat < std::ssize(inputs); ++seat) {
                recording.cues.push_back({tick, seat, inputs[seat].controls});
                for (const Command& command : inputs[seat].commands) {
                    recording.cues.push_back({tick, seat, {}, command});
                }
            }
        });
    }

    const Heap& heap() const {
        return state_of<Heap>(session.game());
    }

    Session session{std::make_unique<Adding>(), {}};
    std::vector<int> confirmed;
    Recording recording;
};

TEST_F(InASession, ABotPlaysUntilAPersonJoinsAndAgainOnceTheyLeave) {
    session.advance();
    session.send(0, SessionCommand::join);
    session.advance();
    EXPECT_EQ(session.players(), only_seat(0));
    session.send(0, SessionCommand::leave);
    session.advance();
    EXPECT_EQ(heap().sums, (std::array{12, 3}));
    EXPECT_EQ(heap().commands, 0) << "the rules hear nothing of it";
    EXPECT_TRUE(session.people().none());
}

TEST_F(InASession, NoTickIsPlayedUntilEverySeatThatPausedHasResumed) {
    session.send(0, SessionCommand::pause);
    session.send(1, SessionCommand::pause);
    session.send(1, Command{"wave"});
    EXPECT_FALSE(session.advance());
    session.send(0, SessionCommand::resume);
    EXPECT_FALSE(session.advance());
    session.send(1, SessionCommand::resume);
    EXPECT_TRUE(session.advance());
    EXPECT_EQ(confirmed, std::vector{0});
    EXPECT_EQ(heap().commands, 1) << "a command waits through a pause";
}

TEST_F(InASession, TheWhistleMakesItsTickTheLast) {
    session.send(1, SessionCommand::whistle);
    EXPECT_TRUE(session.advance());
    EXPECT_TRUE(session.is_over());
    EXPECT_FALSE(session.advance());
    EXPECT_EQ(heap().tick, 1);
}

TEST_F(InASession, FireNeedsPermissionAndRigsTheGame) {
    session.send(0, Command{"fire", "flood"});
    session.advance();
    EXPECT_EQ(heap().commands, 0);
    EXPECT_FALSE(session.is_rigged());
    EXPECT_EQ(recording.cues.size(), 2U) << "nor is it recorded";

    Session permissive(std::make_unique<Adding>(), {.permits_fire = true});
    permissive.send(0, Command{"fire", "flood"});
    permissive.advance();
    EXPECT_EQ(state_of<Heap>(permissive.game()).commands, 1);
    EXPECT_TRUE(permissive.is_rigged());
}

TEST_F(InASession, PredictedTicksAreTakenBackAndNeverConfirmed) {
    session.advance();
    const std::array<Input, 2> guesses{Input{{.x = 50}}, Input{.commands = {{"fire", "flood"}}}};
    session.predict(guesses);
    session.predict(guesses);
    EXPECT_EQ(heap().sums[0], 101);
    EXPECT_EQ(heap().commands, 0);
    EXPECT_EQ(session.confirmed_ticks(), 1);

    session.advance();
    EXPECT_EQ(heap().sums[0], 2);
    EXPECT_EQ(confirmed, (std::vector{0, 1}));
    EXPECT_EQ(session.rollbacks(), 1);
}

TEST_F(InASession, ARecordingBringsBackWhoSatWhereAndTheWhistle) {
    for_all([this] {
        const int seat = any_int(0, 1);
        session.send(seat, static_cast<SessionCommand>(any_int(0, 3)));
        session.advance();
    });
    session.send(0, SessionCommand::resume);
    session.send(1, SessionCommand::resume);
    session.send(0, SessionCommand::whistle);
    session.advance();

    Session replay(std::make_unique<Adding>(), {});
    replay.play_back(recording);
    for (int tries = 0; tries < 1000; ++tries) {
        replay.advance();
    }
    EXPECT_TRUE(replay.was_whistled());
    EXPECT_EQ(replay.game().hash(), session.game().hash());
    EXPECT_EQ(replay.people(), session.people());
}

TEST(RecordedPause, DoesNotHoldUpAReplayThoughNothingResumes) {
    Session replay(std::make_unique<Adding>(), {});
    replay.play_back({.cues = {{.command = to_command(SessionCommand::pause)}}});
    EXPECT_FALSE(replay.advance());
    EXPECT_TRUE(replay.advance());
}

} // namespace
} // namespace benday
