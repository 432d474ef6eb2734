#include "benday/core/files.hpp"
#include "benday/scene/look_file.hpp"
#include "support/support.hpp"

namespace benday {
namespace {

TEST(TomlFile, AChangeLeavesAllElseAsItWas) {
    TomlFile file(
        "# Zoë's\r\n[Truck]\r\n# Not too fast.\r\nSpeed = 2 \r\n\"é\" = [1,\r\n 2] # Two.\r\n",
        "a.toml");
    EXPECT_EQ(file.comment("truck.speed"), "Not too fast.");
    EXPECT_EQ(file.comment("truck.é"), "Two.");
    file.set("truck.é", "3");
    file.set("truck.speed", "4.5");
    file.set("crew.health", "1");
    EXPECT_EQ(file.text(), "# Zoë's\r\n[Truck]\r\n# Not too fast.\r\nSpeed = 4.5 \r\n\"é\" = 3 # "
                           "Two.\r\n\n[crew]\nhealth = 1\n");
    EXPECT_THAT(error_of([&] { file.set("truck.speed", "= ="); }), HasSubstr("a.toml:4"));
    file.erase("truck.é");
    EXPECT_THAT(file.keys(), testing::ElementsAre("truck.speed", "crew.health"));
}

TEST(TomlFile, AnyChangesReadBack) {
    for_all([] {
        const std::array<std::string, 3> starts{"", "a.x = 1\nb = { y = 2 }\n",
                                                "[a]\nx = 1 # One.\n[c.d]\nz = 3"};
        const std::array<std::string, 7> keys{"top", "a.x", "a.y", "b.x", "b.y", "c.w", "c.d.z"};
        TomlFile file(starts.at(any_int(0, 2)), "a.toml");
        std::map<std::string, int> wanted;
        for (const std::string& key : file.keys()) {
            wanted[key] = file[key].whole(0, 99, -1);
        }
        for (int change = 0; change < 8; ++change) {
            const std::string& key = keys.at(any_int(0, 6));
            wanted[key] = any_int(-1, 3);
            if (wanted[key] < 0) {
                file.erase(key);
            } else {
                file.set(key, std::to_string(wanted[key]));
            }
        }
        for (const auto& [key, value] : wanted) {
            require(file[key].whole(0, 99, -1) == value, key + " in " + file.text());
        }
    });
}

TEST(LookFile, TheComicFileIsTheDefaultAndExplainsEverySetting) {
    Look look;
    const TomlFile file = look_as_file(look);
    EXPECT_EQ(file.text(),
              read_text(project_folder() / "src/benday/scene/looks/comic.toml", megabyte));
    EXPECT_EQ(file.keys().size(), settings_of(look).size() + 2);
    for (const LookSetting& setting : settings_of(look)) {
        EXPECT_NE(file.comment(std::string(setting.key)), "") << setting.key;
    }
}

TEST(LookFile, AnyLookReadsBack) {
    const Scratch scratch;
    for_all([&] {
        Look look = built_in_look(look_names.at(any_int(0, 2)));
        const std::vector<LookSetting> settings = settings_of(look);
        for (int change = 0; change < 5; ++change) {
            const LookSetting& setting =
                settings.at(any_int(0, static_cast<int>(settings.size()) - 1));
            if (auto* const* number = std::get_if<float*>(&setting.value)) {
                **number =
                    std::clamp(any_float(setting.least, setting.most), setting.least, setting.most);
            } else if (auto* const* colour = std::get_if<Colour*>(&setting.value)) {
                **colour = with_opacity(rgb(any_int(0, 0xffffff)), any_float(0, 1));
            }
        }
        const std::string text = look_as_file(look).text();
        require(look_as_file(load_look(scratch.write("a.toml", text))).text() == text, "the same");
    });
}

TEST(LookFile, ItNeedsOnlyItsChangesAndNamesItsMistakes) {
    const Scratch scratch;
    const Look look = load_look(
        scratch.write("a.toml", "\xEF\xBB\xBF"
                                "based_on = 'Dusk'\r\n\r\n[INK]\r\nColour = '#FF0000'\r\n"));
    EXPECT_TRUE(look.sky.is_there);
    EXPECT_EQ(look.ink, rgb(0xff0000));
    const auto error = [&](const char* text) {
        return error_of([&] { load_look(scratch.write("b.toml", text)); });
    };
    EXPECT_THAT(error("[ink]\nwidht = 2"), HasSubstr("b.toml:2: 'ink.widht' is not a known key"));
    EXPECT_THAT(error("\nink.colour = 'red'"), HasSubstr("b.toml:2: ink.colour must be a colour"));
    EXPECT_THAT(error("light.shade = [1, 1]"), HasSubstr("a list of 3 numbers"));
    EXPECT_THAT(error("ink.width = nan"), HasSubstr("from 0 to 12"));
    EXPECT_THAT(error("format = 2"), HasSubstr("newer"));
}

TEST(LookFile, ASkyMakesShadowsLookAheadUnlessTheFileSaysOtherwise) {
    const Scratch scratch;
    const auto looks_ahead = [&](const char* text) {
        return load_look(scratch.write("a.toml", text)).shadows_look_ahead;
    };
    EXPECT_TRUE(looks_ahead("sky.is_there = true"));
    EXPECT_FALSE(looks_ahead("sky.is_there = true\nlight.shadows_look_ahead = false"));
    EXPECT_FALSE(looks_ahead("haze.density = 0.01"));
}

TEST(Reference, NamesEveryInstalledHeader) {
    const std::string page = read_text(project_folder() / "docs/making/reference.md", megabyte);
    for (const auto& module :
         std::filesystem::directory_iterator(project_folder() / "src/benday")) {
        std::error_code no_folder;
        for (const auto& file : std::filesystem::directory_iterator(module, no_folder)) {
            const std::string name = "`" + file.path().filename().string() + "`";
            EXPECT_TRUE(file.path().extension() != ".hpp" || page.find(name) != std::string::npos)
                << name;
        }
    }
}

} // namespace
} // namespace benday
