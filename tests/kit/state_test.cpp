#include "benday/core/byte_history.hpp"
#include "benday/core/history.hpp"
#include "benday/physics/rigids.hpp"
#include "benday/play/event_log.hpp"
#include "benday/play/extra.hpp"
#include "benday/play/recording.hpp"
#include "benday/play/state_game.hpp"
#include "benday/ui/view.hpp"
#include "support/support.hpp"

#include <map>
#include <numeric>

namespace benday::state_test {
namespace {

using testing::ElementsAre;

struct Scale {
    static constexpr bool is_constant = true;

    int step = 1;
};

struct Runner {
    vec2 position{};
    std::optional<int> prize;

    BENDAY_FIELDS(position, prize);
};

struct Race {
    Scale scale;
    int tick = 0;
    std::vector<Runner> runners{2};
    std::map<int, std::string> names;

    BENDAY_FIELDS(scale, tick, runners, names);
};

struct Tailwind {
    int gusts = 0;

    BENDAY_FIELDS(gusts);
};

class Breeze : public StatefulVariant<Race, Tailwind> {
public:
    void start(Race& race, const Options& /*options*/) override {
        race.runners[0].position.x = 10;
    }

    void after_tick(Race& race) override {
        race.runners[0].position.x += static_cast<float>(++own().gusts);
    }

    void adjust_bot(const Race& /*race*/, int seat, Input& input) const override {
        input.controls.x = 50 + seat;
    }
};

std::unique_ptr<Variant<Race>> make_breeze() {
    return std::make_unique<Breeze>();
}

VariantList<Race> race_variants() {
    return {{VariantKind::twist, "stiff-breeze", make_breeze},
            {VariantKind::twist, "fog", make_breeze, "moor"},
            {VariantKind::mode, "sailing", make_breeze, "lake"}};
}

JobFacts race_facts() {
    return with_variants({.name = "race", .places = {"track", "lake", "moor"}, .modes = {"sprint"}},
                         race_variants());
}

Options race_options(std::string_view key, std::string_view value) {
    Options options = default_options(race_facts());
    set_option(options, race_facts(), key, value);
    return options;
}

class IdleBot : public Bot {
public:
    Input decide(SeatSet /*people*/) override {
        return {};
    }
};

class RaceGame : public StateGame<Race> {
public:
    explicit RaceGame(const Options& chosen = {}) : StateGame(chosen, race_variants()) {}

    int tick() const override {
        return state().tick;
    }

    Outcome outcome() const override {
        return tick() < 3 ? Outcome::running : Outcome::won;
    }

    std::unique_ptr<Bot> make_bot(int seat, Skill /*skill*/) const override {
        return adjusted(std::make_unique<IdleBot>(), seat);
    }

    std::unique_ptr<View> make_view() const override {
        return nullptr;
    }

private:
    void play_tick(Race& race, std::span<const Input> /*inputs*/) override {
        ++race.tick;
    }
};

TEST(StateBytes, AreLittleEndianWithNoPaddingAndNoConstants) {
    const Race race{.scale = {7},
                    .tick = 0x0102,
                    .runners = {{.position = {1, 0}, .prize = 3}},
                    .names = {{5, "a"}}};
    using namespace std::string_view_literals;
    EXPECT_EQ(state_bytes(race), "\2\1\0\0"
                                 "\1\0\0\0"
                                 "\0\0\x80\x3f"
                                 "\0\0\0\0"
                                 "\1"
                                 "\3\0\0\0"
                                 "\1\0\0\0"
                                 "\5\0\0\0"
                                 "\1\0\0\0"
                                 "a"sv);

    Race read;
    read_state(state_bytes(race), read);
    EXPECT_EQ(state_hash(read), state_hash(race));
    EXPECT_EQ(read.scale.step, 1);
}

TEST(StateBytes, ThatAreArbitraryAreReadOrRefusedButNeverOverrun) {
    for_all([] {
        std::string bytes = state_bytes(Race{.names = {{1, "one"}, {2, "two"}}});
        bytes[any_int(0, static_cast<int>(bytes.size()) - 1)] = static_cast<char>(any_int(0, 255));
        Race race;
        const std::string error = error_of([&] { read_state(bytes, race); });
        require(error == "no error" || error.find("damaged") != std::string::npos, error);
    });
}

TEST(ByteHistories, GiveBackWhatAPlainHistoryDoes) {
    for_all([] {
        ByteHistory deltas(2, 20);
        History<std::string> whole(2, 20);
        std::string bytes;
        int clock = 0;
        for (int round = 0; round < 60; ++round) {
            bytes.resize(any_int(1, 70), 'x');
            bytes[any_int(0, static_cast<int>(bytes.size()) - 1)] = static_cast<char>(round);
            deltas.keep(++clock, bytes);
            whole.keep(clock, bytes);
            if (round % 15 == 14) {
                clock -= any_int(0, 25);
                require(deltas.earliest() == whole.earliest(), "the same span");
                require(deltas.go_back_to(clock) == whole.go_back_to(clock), "the same bytes");
            }
        }
    });
}

TEST(Snapshots, NameTheirFieldsAndCoverAVariantsOwn) {
    RaceGame game(race_options("twist", "stiff-breeze"));
    std::vector<std::string> names;
    for (const FieldSpan& field : list_fields(game)) {
        names.push_back(field.name);
    }
    EXPECT_THAT(names, testing::IsSupersetOf({"tick", "runners.size", "runners[1].position.y",
                                              "runners[0].prize.has_value", "stiff-breeze.gusts"}));

    game.step({});
    Snapshot snapshot;
    take_snapshot(game, snapshot);
    EXPECT_EQ(snapshot.hash, game.hash());
    EXPECT_EQ(first_difference(game, snapshot), std::nullopt);
    game.step({});
    EXPECT_EQ(first_difference(game, snapshot), "tick");
    restore(game, snapshot);
    game.step({});
    EXPECT_EQ(state_of<Race>(game).runners[0].position.x, 13);

    RaceGame plain;
    EXPECT_THAT(error_of([&] { restore(plain, snapshot); }), HasSubstr("another game"));
    EXPECT_EQ(error_of([&] {
                  StateReader reader("");
                  plain.Game::load_state(reader);
              }),
              "this game has no snapshots");
}

TEST(Variants, ApplyOnlyWhenChosenAndStopWithTheGame) {
    RaceGame plain;
    RaceGame sailing(race_options("mode", "sailing"));
    for (int tick = 0; tick < 5; ++tick) {
        plain.step({});
        sailing.step({});
    }
    EXPECT_EQ(plain.state().runners[0].position.x, 0);
    EXPECT_EQ(sailing.state().runners[0].position.x, 16);
    EXPECT_EQ(plain.make_bot(1, Skill::fair)->decide({}).controls.x, 0);
    EXPECT_EQ(sailing.make_bot(1, Skill::fair)->decide({}).controls.x, 51);
}

TEST(Twists, AreCheckedAndPickTheirOwnPlace) {
    EXPECT_EQ(race_options("twist", "None").twist, "");
    EXPECT_EQ(race_options("twist", "fog").place, "moor");
    EXPECT_THAT(error_of([] { race_options("twist", "hail"); }), HasSubstr("stiff-breeze"));

    Options options = race_options("mode", "sailing");
    set_option(options, race_facts(), "place", "track");
    EXPECT_EQ(options.place, "lake");
    EXPECT_THAT(error_of([&] { set_option(options, race_facts(), "twist", "fog"); }),
                HasSubstr("different places"));
    EXPECT_THAT(error_of([&] { set_option(options, {.name = "walk"}, "twist", "fog"); }),
                HasSubstr("walk has no twists"));
}

TEST(Twists, TravelInRecordingsAndShareCodes) {
    const Recording recording{
        .job = "race", .rules = 1, .options = race_options("twist", "stiff-breeze")};
    const auto find_job = [](std::string_view /*name*/) {
        return race_facts();
    };
    EXPECT_EQ(parse_recording(format_recording(recording), "file", find_job), recording);

    Options options = default_options(race_facts());
    const std::string plain_code = share_code(options, race_facts());
    apply_share_code(options, race_facts(), share_code(recording.options, race_facts()));
    EXPECT_EQ(options.twist, "stiff-breeze");
    apply_share_code(options, race_facts(), plain_code);
    EXPECT_EQ(options.twist, "");
}

TEST(TypedExtras, ReadAndWriteTheirText) {
    constexpr std::array<std::string_view, 3> hats{"cap", "cone", "crown"};
    Options options;
    EXPECT_EQ(number_extra("laps", 1, 9).in(options), std::nullopt);
    number_extra("laps", 1, 9).set(options, 4);
    name_extra("hat", hats).set(options, 2);
    names_extra("spares", hats).set(options, {1, 0});
    names_extra("lost", hats).set(options, {});
    EXPECT_THAT(options.extras,
                ElementsAre(testing::Pair("hat", "crown"), testing::Pair("laps", "4"),
                            testing::Pair("spares", "cone cap")));
    EXPECT_EQ(name_extra("hat", hats).in(options), 2);
    EXPECT_EQ(names_extra("spares", hats).in(options), (std::vector{1, 0}));
    EXPECT_THAT(error_of([&] { number_extra("laps", 1, 3).in(options); }), HasSubstr("laps"));
    EXPECT_THAT(error_of([&] { names_extra("laps", hats).in(options); }),
                HasSubstr("each of laps"));
    options.extras["laps"] = "";
    EXPECT_THAT(error_of([&] { number_extra("laps", 1, 9).in(options); }), HasSubstr("laps"));
    EXPECT_EQ(number_extra("laps", 1, 9).allowing_blank().in(options), std::nullopt);
}

/// A true tick has as many events as its number modulo 3, which count up. A mispredicted one has
/// -1.
TEST(EventLogs, HandOverEachConfirmedEventOnceAcrossRollbacks) {
    for_all([] {
        EventLog<int> log;
        EventReader reader(log);
        std::vector<int> heard;
        const auto listen = [&](int confirmed_ticks) {
            const std::span<const int> events = reader.take(confirmed_ticks);
            heard.insert(heard.end(), events.begin(), events.end());
        };
        constexpr int ticks = 80;
        for (int tick = 1; tick <= ticks; ++tick) {
            log.start_tick();
            for (int left = tick % 3; left > 0; --left) {
                log.push_back(log.total());
            }
            require(std::ssize(log) == tick % 3, "the range is the latest tick");
            const std::string saved = state_bytes(log);
            for (int left = any_int(0, 8); left > 0; --left) {
                log.start_tick();
                log.push_back(-1);
                listen(tick - any_int(0, 8));
            }
            read_state(saved, log);
            listen(tick - any_int(0, 8));
        }
        listen(ticks);
        std::vector<int> all(log.total());
        std::iota(all.begin(), all.end(), 0);
        require(heard == all, "each event once, in order");
        require(log.kept().size() < all.size(), "old events are forgotten");
    });
}

void add_pile(Rigids& world) {
    const auto box = [](vec3 half) {
        std::vector<vec3> corners(8);
        for (int corner = 0; corner < 8; ++corner) {
            corners[corner] =
                half * vec3{corner % 2 * 2 - 1, corner / 2 % 2 * 2 - 1, corner / 4 * 2 - 1};
        }
        return corners;
    };
    world.add({.stance = {{0, -1, 0}}, .corners = box({9, 1, 9}), .grip = 1});
    for (int level = 0; level < 3; ++level) {
        world.add({.stance = {{0.1f * static_cast<float>(level),
                               0.6f + 1.1f * static_cast<float>(level), 0}},
                   .corners = box(vec3{0.5f}),
                   .mass = 1,
                   .grip = 0.8f,
                   .gravity = 10});
    }
}

TEST(RigidSnapshots, KeepAPileAtRestAndRestoreItIntoAnotherWorld) {
    Rigids world;
    Rigids other;
    add_pile(world);
    add_pile(other);
    const auto run = [](Rigids& stepped, int steps) {
        for (int step = 0; step < steps; ++step) {
            stepped.step(1.0f / 60);
        }
    };
    run(world, 300);
    EXPECT_NEAR(world.stance(3).at.y, 2.6f, 0.1f);
    EXPECT_LT(glm::length(world.velocity(3)), 0.02f);

    world.set_velocity(2, {5, 0, 1});
    read_state(state_bytes(world), other);
    run(world, 200);
    run(other, 200);
    EXPECT_EQ(state_hash(other), state_hash(world));

    other.remove(1);
    EXPECT_THAT(error_of([&] { read_state(state_bytes(world), other); }),
                HasSubstr("other bodies"));
}

} // namespace
} // namespace benday::state_test
