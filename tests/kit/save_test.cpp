#include "benday/core/entry.hpp"
#include "benday/core/files.hpp"
#include "benday/core/save_file.hpp"
#include "support/support.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace benday {
namespace {

namespace fs = std::filesystem;

int whole_in(const Report& document, std::string_view name) {
    return Entry(document)[name].whole(0, 1'000'000, 0);
}

void rename_gold_to_coins(Report& document) {
    const int gold = whole_in(document, "gold");
    document.erase("gold");
    document["coins"] = gold;
}

void count_in_cents(Report& document) {
    const int coins = whole_in(document, "coins");
    document.erase("coins");
    document["cents"] = 100 * coins;
}

void make_a_list_of_hats(Report& document) {
    const std::string hat = Entry(document)["hat"].text("cap");
    document.erase("hat");
    document["hats"] = Report::List{hat};
}

/// A sample game that is at its fourth version.
class SampleSave : public testing::Test {
public:
    int cents() const {
        return whole_in(save.load().document, "cents");
    }

    void set_cents(int cents) const {
        save.update([&](Report& document) { document["cents"] = cents; });
    }

    void add_a_cent() const {
        save.update([](Report& document) {
            const int cents = whole_in(document, "cents");
            document["cents"] = cents + 1;
        });
    }

    std::string text() const {
        return read_bytes(file, megabyte);
    }

    Scratch scratch;
    fs::path file = scratch.folder() / "save.json";
    SaveFile save{file,
                  {.migrations = {rename_gold_to_coins, count_in_cents, make_a_list_of_hats},
                   .check = [](const Report& document) {
                       whole_in(document, "cents");
                   }}};
};

TEST_F(SampleSave, EveryOldVersionOpensThroughTheChain) {
    for (const std::string_view old : {R"({"version": 1, "gold": 7, "hat": "fez"})",
                                       R"({"version": 2, "coins": 7, "hat": "fez"})",
                                       R"({"version": 3, "cents": 700, "hat": "fez"})",
                                       R"({"version": 4, "cents": 700, "hats": ["fez"]})"}) {
        scratch.write("save.json", old);
        EXPECT_EQ(save.load().document.json(), R"({"version":4,"cents":700,"hats":["fez"]})");
        EXPECT_EQ(text(), old) << "loading writes nothing";
    }
}

TEST_F(SampleSave, AFileFromWindowsOpensAndUnknownFieldsAreKept) {
    scratch.write("save.json",
                  "\xEF\xBB\xBF{\r\n\"version\": 4,\r\n\"later_job\": {\"score\": 1.5}}\r\n");
    set_cents(3);
    EXPECT_EQ(save.load().document.json(), R"({"version":4,"later_job":{"score":1.5},"cents":3})");
}

TEST_F(SampleSave, AnyCutOrZeroedFileLosesOnlyTheLastWrite) {
    for_all([&] {
        set_cents(500);
        set_cents(501);
        std::string damaged = text();
        damaged.resize(any_int(0, static_cast<int>(damaged.size()) - 2));
        damaged.append(any_int(0, 1) == 0 ? 0 : 40, '\0');
        scratch.write("save.json", damaged);

        const SaveFile::Loaded loaded = save.load();
        const SaveFile::Recovery recovery = loaded.recovery.value_or(SaveFile::Recovery{});
        require(whole_in(loaded.document, "cents") == 500 && recovery.from_backup, "the backup");
        require(read_bytes(recovery.kept_as, megabyte) == damaged, "the damaged file is kept");
    });
}

TEST_F(SampleSave, DamageNeverReachesTheBackup) {
    set_cents(1);
    set_cents(2);
    scratch.write("save.json", R"({"version": 4, "cents": "lots"})");
    EXPECT_THAT(save.load().recovery.value_or(SaveFile::Recovery{}).cause,
                HasSubstr("save.json: cents must be"));
    set_cents(3);
    scratch.write("save.json", "");
    EXPECT_EQ(cents(), 1);
}

TEST_F(SampleSave, ABadValueCostsOnlyItselfAndTheFileIsKept) {
    constexpr std::string_view typed = R"({"version": 4, "cents": -1, "hats": ["fez"]})";
    scratch.write("save.json", typed);
    const SaveFile::Loaded loaded = save.load();
    EXPECT_EQ(loaded.document.json(), R"({"version":4,"hats":["fez"]})");
    EXPECT_TRUE(loaded.recovery.value().is_mended);
    EXPECT_EQ(read_bytes(loaded.recovery->kept_as, megabyte), typed);
}

TEST_F(SampleSave, TheBackupIsTheLastContentThatLoaded) {
    set_cents(1);
    scratch.write("save.json", R"({"version": 4, "cents": 900})");
    EXPECT_EQ(cents(), 900);
    EXPECT_EQ(read_bytes(scratch.folder() / "save.json.backup", megabyte), text());
    remove(file);
    EXPECT_EQ(cents(), 900);
}

TEST_F(SampleSave, ALinkIsWrittenThroughEvenBeforeItsTargetExists) {
    create_directory(scratch.folder() / "synced");
    fs::create_symlink("synced/kept.json", file);
    set_cents(1);
    set_cents(2);
    EXPECT_TRUE(is_symlink(file));
    EXPECT_THAT(read_bytes(scratch.folder() / "synced/kept.json", megabyte), HasSubstr(": 2"));
}

TEST_F(SampleSave, APrivateFileStaysPrivateAndAReadOnlyOneIsNotReplaced) {
    constexpr fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
    set_cents(1);
    permissions(file, private_file);
    set_cents(2);
    EXPECT_EQ(status(file).permissions(), private_file);
    permissions(file, fs::perms::owner_read);
    EXPECT_THAT(error_of([&] { set_cents(3); }), HasSubstr("read-only"));
    EXPECT_EQ(cents(), 2);
}

TEST_F(SampleSave, ItIsNeverWrittenLargerThanItCanBeRead) {
    std::string crowded = R"({"version":4,"cents":5)";
    for (int key = 0; key < 80'000; ++key) {
        crowded += ",\"k" + std::to_string(key) + "\":0";
    }
    scratch.write("save.json", crowded + "}");
    EXPECT_THAT(error_of([&] { set_cents(6); }), HasSubstr("over the limit"));
    EXPECT_EQ(cents(), 5);
}

TEST_F(SampleSave, WithNoGoodBackupItStartsAfreshAndSaysWhere) {
    EXPECT_FALSE(save.load().recovery.has_value()) << "no file at all is no damage";
    scratch.write("save.json", "{\n\"version\": 4,\n oops");
    const SaveFile::Recovery recovery =
        save.load().recovery.value_or(SaveFile::Recovery{.from_backup = true});
    EXPECT_FALSE(recovery.from_backup);
    EXPECT_THAT(recovery.cause, HasSubstr("line 3"));
    scratch.write("save.json", std::string(100'000, '['));
    EXPECT_THAT(save.load().recovery.value_or(recovery).cause, HasSubstr("nested"));
}

TEST_F(SampleSave, ANewerFileIsRefusedAndLeftAlone) {
    set_cents(1);
    set_cents(2);
    constexpr std::string_view newer = R"({"version": 5, "cents": "now in words"})";
    scratch.write("save.json", newer);
    EXPECT_THAT(error_of([&] { save.load(); }), HasSubstr("newer"));
    EXPECT_THAT(error_of([&] { set_cents(3); }), HasSubstr("newer"));
    EXPECT_EQ(text(), newer);
}

TEST_F(SampleSave, AChangeThatFailsTheCheckIsNotWritten) {
    set_cents(1);
    EXPECT_THAT(error_of([&] { set_cents(-1); }), HasSubstr("cents must be"));
    EXPECT_EQ(cents(), 1);
}

TEST_F(SampleSave, AFullDiskLeavesItWhole) {
    set_cents(1);
    set_cents(2);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{.rlim_cur = 10, .rlim_max = usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    const std::string error = error_of([&] { set_cents(3); });
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    EXPECT_THAT(error, HasSubstr("cannot be written"));
    EXPECT_EQ(cents(), 2);
    EXPECT_FALSE(save.load().recovery.has_value());
}

TEST_F(SampleSave, TwoWritersLoseNoChange) {
    const auto add_fifty = [&] {
        for (int cent = 0; cent < 50; ++cent) {
            add_a_cent();
        }
    };
    std::thread other(add_fifty);
    add_fifty();
    other.join();
    EXPECT_EQ(cents(), 100);
}

TEST_F(SampleSave, AKillAtAnyMomentLeavesItWholeAndUnlocked) {
    int last = 0;
    for (int round = 0; round < 30; ++round) {
        const pid_t writer = fork();
        ASSERT_GE(writer, 0);
        if (writer == 0) {
            while (true) {
                add_a_cent();
            }
        }
        std::this_thread::sleep_for(std::chrono::microseconds(500 + 317 * round));
        kill(writer, SIGKILL);
        waitpid(writer, nullptr, 0);
        ASSERT_FALSE(save.load().recovery.has_value());
        ASSERT_GE(cents(), last);
        last = cents();
    }
    add_a_cent();
    EXPECT_EQ(cents(), last + 1);
    for (const fs::directory_entry& entry : fs::directory_iterator(scratch.folder())) {
        EXPECT_NE(entry.path().extension(), ".part");
    }
}

TEST_F(SampleSave, NeitherAReadOnlyBackupNorADecimalPointCostsAChange) {
    scratch.write("save.json", R"({"version": 4.0, "cents": 50.0})");
    permissions(scratch.write("save.json.backup", "{}"), fs::perms::owner_read);
    add_a_cent();
    EXPECT_EQ(cents(), 51);
}

} // namespace
} // namespace benday
