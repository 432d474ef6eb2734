#include "benday/core/error.hpp"
#include "benday/play/match.hpp"
#include "benday/play/proof.hpp"
#include "benday/play/recording.hpp"
#include "benday/ui/view.hpp"
#include "support/support.hpp"

namespace benday {
namespace {

JobFacts find_tug(std::string_view name) {
    if (name != "tug") {
        throw Error("there is no such job");
    }
    return {.name = "tug",
            .rules = 3,
            .usual_seats = 2,
            .places = {"lawn", "mud-pit"},
            .modes = {"rope"},
            .extras = {"gear"}};
}

Recording parse(std::string_view text) {
    return parse_recording(text, "game.txt", find_tug);
}

/// Won if the sticks add up to `need` within ten ticks.
class Tug : public Game {
public:
    explicit Tug(int need) : need_(need) {}

    const Options& options() const override {
        return options_;
    }

    void step(std::span<const Input> inputs) override {
        ++tick_;
        pulled_ += inputs[0].controls.x + inputs[1].controls.x;
    }

    int tick() const override {
        return tick_;
    }

    Outcome outcome() const override {
        const Outcome unless_won = tick_ < 10 ? Outcome::running : Outcome::lost;
        return pulled_ >= need_ ? Outcome::won : unless_won;
    }

    std::uint64_t hash() const override {
        return pulled_;
    }

    Report stats() const override {
        return pulled_;
    }

    Report::Fields inspect(const Survey& /*survey*/) const override {
        return {{"need", need_}};
    }

    Result result() const override {
        return {};
    }

    std::optional<Options> next_level() const override {
        return std::nullopt;
    }

    std::unique_ptr<Bot> make_bot(int /*seat*/, Skill skill) const override {
        return std::make_unique<Puller>(skill);
    }

    std::unique_ptr<View> make_view() const override {
        return nullptr;
    }

private:
    /// Pulls by 1, 2 or 3, by its skill.
    struct Puller : Bot {
        explicit Puller(Skill skill) : strength(1 + static_cast<int>(skill)) {}

        Input decide(SeatSet /*people*/) override {
            return {.controls = {.x = strength}};
        }

        int strength;
    };

    Options options_ = default_options(find_tug("tug"));
    int need_;
    int tick_ = 0;
    int pulled_ = 0;
};

TEST(Match, BotsFillTheSeatsThatPeopleLeave) {
    Match match(std::make_unique<Tug>(1000), {Skill::clumsy, Skill::sharp});
    EXPECT_EQ(match.step()[0].controls.x, 1);
    const std::span<const Input> inputs = match.step({Input{.controls = {.x = 50}}});
    EXPECT_EQ(inputs[0].controls.x, 50);
    EXPECT_EQ(inputs[1].controls.x, 3);
    EXPECT_EQ(match.step()[0].controls.x, 1);
}

TEST(Proof, OffersTheFirstAttemptThatFairBotsWin) {
    const auto easier_each_time = [](int attempt) {
        return attempt == 0 ? nullptr : std::make_unique<Tug>(70 - 10 * attempt);
    };
    EXPECT_EQ(first_proven_attempt(easier_each_time), 3);
}

TEST(Proof, NeverOffersALevelThatWasNotWon) {
    const auto hopeless = [](int /*attempt*/) {
        return std::make_unique<Tug>(41);
    };
    EXPECT_THAT(error_of([&] { first_proven_attempt(hopeless); }), HasSubstr("won none"));
}

Cue any_cue(int tick, int seats) {
    Cue cue{.tick = tick, .seat = any_int(0, seats - 1)};
    if (any_int(0, 4) == 0) {
        cue.command = {"set", "C4", "^"};
        return cue;
    }
    cue.controls = {.x = any_int(-100, 100), .y = any_int(-100, 100)};
    for (int left = any_int(0, 3); left > 0; --left) {
        cue.controls.buttons.add(static_cast<Button>(any_int(0, 5)));
    }
    return cue;
}

TEST(Recording, ComesBackFromItsTextWhole) {
    for_all([] {
        Recording recording{.job = "tug",
                            .rules = any_int(0, 9),
                            .tuning = "00ff",
                            .options = default_options(find_tug("tug"))};
        recording.options.seed = any_text();
        recording.options.seats = any_int(1, 4);
        recording.options.attempt = any_int(0, 20);
        recording.options.extras["gear"] = any_text();
        for (int tick = any_int(0, 9); tick < 60; tick += any_int(1, 9)) {
            recording.cues.push_back(any_cue(tick, recording.options.seats));
        }
        require(parse(format_recording(recording)) == recording, "the same recording");
    });
}

TEST(Recording, ReadsAsPeopleTypeIt) {
    EXPECT_EQ(parse("# My game\r\n\r\nFORMAT = 1\r\n Job=tug \r\nPlace=Lawn\r\n0\t1  +100 0 "
                    "USE\r\n\r\n5 2 ! SET a\r\n"),
              parse("format=1\njob=tug\n0 1 100 0 use\n5 2 ! set a"));
}

TEST(Recording, MistakesNameLineAndCause) {
    const auto error = [](const std::string& rest) {
        return error_of([&] { parse("format=1\njob=tug\n" + rest); });
    };
    EXPECT_THAT(error("0 3 0 0"),
                HasSubstr("game.txt:3: the seat must be a whole number from 1 to 2"));
    EXPECT_THAT(error("0 1 101 0"), HasSubstr("game.txt:3: X must be"));
    EXPECT_THAT(error("0 1 0 0 jump"), HasSubstr("game.txt:3: a button must be use, attack,"));
    EXPECT_THAT(error("0 1 0"), HasSubstr("game.txt:3: an input reads"));
    EXPECT_THAT(error("5 1 0 0\n4 1 0 0"), HasSubstr("game.txt:4: tick 4 comes after tick 5"));
    EXPECT_THAT(error("0 1 0 0\nseed=late"), HasSubstr("game.txt:4: 'seed=late' is no input"));
    EXPECT_THAT(error("difficulty=9"), HasSubstr("game.txt:3: difficulty must be"));
    EXPECT_THAT(error("sede=a"), HasSubstr("game.txt:3: 'sede' is not a key"));
    EXPECT_THAT(error("seed=a\nseed=b"), HasSubstr("game.txt:4: 'seed' is already set on line 3"));
    EXPECT_THAT(error_of([] { parse("format=2\njob=tug"); }),
                HasSubstr("game.txt:1: format 2 is newer"));
    EXPECT_THAT(error_of([] { parse("format=1\njob=golf"); }),
                HasSubstr("game.txt:2: there is no such job"));
    EXPECT_THAT(error_of([] { parse(""); }), HasSubstr("game.txt: is no recording"));
}

TEST(Playback, ControlsHoldAndCommandsLastOneTick) {
    const Recording recording = parse("format=1\njob=tug\n1 1 40 0\n1 1 ! wave");
    Playback playback(recording);
    EXPECT_EQ(playback.inputs_at(0)[0], Input{});
    EXPECT_EQ(playback.inputs_at(1)[0], (Input{{.x = 40}, {{"wave"}}}));
    EXPECT_EQ(playback.inputs_at(2)[0], (Input{{.x = 40}, {}}));
}

Options any_shared_level() {
    return {.seed = any_text() + (any_int(0, 9) == 0 ? "\u00a0" : ""),
            .seats = any_int(1, 4),
            .difficulty = any_int(1, 6),
            .place = any_int(0, 1) == 0 ? "lawn" : "mud-pit",
            .mode = "rope",
            .attempt = any_int(0, 15),
            .is_attempt_unproven = true};
}

TEST(ShareCode, CarriesSeatsDifficultyAttemptPlaceAndAnySeedHoweverItIsPasted) {
    const JobFacts job = find_tug("tug");
    for_all([&] {
        constexpr std::array padding{"", " ", "\r\n", "\u00a0", "\u3000", "\u200b\t"};
        const Options shared = any_shared_level();
        const std::string pasted =
            padding.at(any_int(0, 5)) + share_code(shared, job) + padding.at(any_int(0, 5));
        Options typed;
        require(looks_like_share_code(pasted), "it is taken for a code");
        require(apply_share_code(typed, job, pasted) == job.rules, "the same rules");
        require(typed == shared, "the same options");
    });
    Options options;
    EXPECT_EQ(error_of([&] { apply_share_code(options, job, "s2d3a0-x"); }), "no error");
    EXPECT_THAT(error_of([&] { apply_share_code(options, job, "D3S2A0-x"); }),
                HasSubstr("must read like S4D2A0"));
}

TEST(ShareCode, OneSlipIsRefusedOrChangesNothing) {
    const JobFacts job = find_tug("tug");
    for_all([&] {
        Options shared = any_shared_level();
        shared.seed = seed_from(shared.seed);
        std::string code = share_code(shared, job);
        constexpr std::string_view slips = "0O1lI5SDARK-. a";
        const int at = any_int(0, static_cast<int>(code.size()) - 1);
        code.replace(at, any_int(0, 1), any_int(0, 1), slips[any_int(0, slips.size() - 1)]);
        Options typed;
        const bool is_refused = error_of([&] { apply_share_code(typed, job, code); }) != "no error";
        require(looks_like_share_code(code), code + " is no seed");
        require(typed == (is_refused ? Options{} : shared), code);
    });
}

TEST(ShareCode, LettersForDigitsAreReadAndPlainSeedsAreNoCodes) {
    Options options;
    EXPECT_EQ(apply_share_code(options, find_tug("tug"), "SlD2AO-x"), 1);
    EXPECT_EQ(options.seats, 1);
    EXPECT_EQ(options.attempt, 0);
    for (const char* seed : {"dustbin", "d2a0ff", "2026-12-25", "salad-days", ""}) {
        EXPECT_FALSE(looks_like_share_code(seed)) << seed;
    }
}

} // namespace
} // namespace benday
