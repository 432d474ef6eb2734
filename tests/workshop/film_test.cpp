#include "benday/sound/repertoire.hpp"
#include "oddjobs/film/script.hpp"
#include "oddjobs/module/catalogue.hpp"
#include "support/command.hpp"

namespace oddjobs {
namespace {

constexpr std::string_view staged = R"(
    width = 128
    height = 72
    fps = 4
    [[shot]]
    seconds = 1
    music = "news"
    fade_in = 0.9
    set = { floor = "#00ff00" }
    camera = { from = [0, 9, 20], to = [5, 9, 20] }
    actor = [{ name = "lorry", path = [[-4, 0], [4, 0]] }]
    caption = [{ text = "$(touch pwned) `id` <b>", style = "news" }]
)";

constexpr std::string_view recorded = R"(
    [[shot]]
    seconds = 0.5
    page = true
    recording = "game.txt"
)";

class Filming : public Command {
public:
    benday::Image frame(int number) const {
        return benday::decode_image(bytes_of(fmt::format("f-{:05}.png", number)), "");
    }

    /// What ffprobe says of a file's streams.
    std::string probe(const std::string& name,
                      const std::string& fields = "codec_type,nb_read_frames") const {
        std::filesystem::copy_file(scratch.folder() / name, scratch.folder() / "probed",
                                   std::filesystem::copy_options::overwrite_existing);
        const std::string line =
            fmt::format("cd '{}' && ffprobe -v error -count_frames -show_entries "
                        "stream={} -of csv probed >probe",
                        scratch.folder().string(), fields);
        EXPECT_EQ(std::system(line.c_str()), 0);
        return bytes_of("probe");
    }
};

TEST_F(Filming, ShotsFollowEachOtherInNumberedPictures) {
    report("run dust-up --ticks 60 --record game.txt");
    scratch.write("film.toml", fmt::format("{}{}", staged, recorded));
    EXPECT_EQ(call("film film.toml -o f.png", "PATH=/nowhere"), 0) << err;
    EXPECT_EQ(Json::parse(out)["frames"], 6);
    EXPECT_LT(frame(1).at(2, 30).green, frame(4).at(2, 30).green - 100);
    EXPECT_FALSE(frame(5).pixels == frame(6).pixels);
    EXPECT_FALSE(has_file("f-00007.png"));
}

TEST_F(Filming, NamesAndCaptionsNeverMeetAShell) {
    scratch.write("film.toml", staged);
    report("film film.toml '--output=-x: $(touch pwned);.mp4'");
    EXPECT_THAT(probe("-x: $(touch pwned);.mp4"),
                testing::AllOf(HasSubstr("video,4"), HasSubstr("audio")));
    report("film film.toml -o f.GIF --fps 2 --size 65x65");
    EXPECT_THAT(probe("f.GIF"), HasSubstr("video,2"));
    EXPECT_FALSE(has_file("pwned"));
}

TEST_F(Filming, AFailureIsExplainedAndLeavesNoFilm) {
    scratch.write("film.toml", staged);
    expect_refusal(1, "film film.toml -o f.mp4", "end the name in .png", "PATH=/nowhere");
    permissions(scratch.write("bin/ffmpeg", "#!/bin/sh\necho No such encoder >&2\nexit 1\n"),
                std::filesystem::perms::owner_all);
    expect_refusal(1, "film film.toml -o f.mp4", "ffmpeg failed: No such encoder", "PATH=bin");
    expect_refusal(2, "film film.toml -o f.avi", ".mp4");
    const std::array<std::array<std::string, 2>, 5> mistakes{
        {{"secnds = 2", "film.toml:13: 'shot.1.secnds'"},
         {"prop = [{ name = 'lory', at = [0, 0] }]", "film.toml:13: shot.1.prop.1.name"},
         {"job = 'bin-day'", "exactly one"},
         {"[[shot]]\nrecording = 'gone.txt'", "gone.txt"},
         {"[[shot]]\njob = 'bin-day'\nseconds = 600", "limit of 600"}}};
    for (const auto& [more, cause] : mistakes) {
        scratch.write("film.toml", std::string(staged) + more);
        expect_refusal(1, "film film.toml -o f.mp4", cause);
    }
    EXPECT_FALSE(has_file("f.mp4"));
}

TEST_F(Filming, AnOlderFilmsLaterFramesGo) {
    scratch.write("film.toml", staged);
    scratch.write("f-20261.png", "a photo");
    report("film film.toml -o f.png");
    report("film film.toml -o f.png --fps 2");
    EXPECT_TRUE(has_file("f-00002.png"));
    EXPECT_FALSE(has_file("f-00003.png") || has_file("f-00004.png"));
    EXPECT_TRUE(has_file("f-20261.png"));
}

TEST_F(Filming, AnInterruptedOneLeavesNothing) {
    scratch.write("film.toml", "[[shot]]\nseconds = 600\nset = {}\ncamera = { from = [0, 9, 9] }");
    const std::filesystem::path temporary = scratch.folder() / "tmp";
    create_directory(temporary);
    const std::string line = fmt::format(
        "cd '{}' || exit 1; TMPDIR=tmp '{}' film film.toml -o f.png --size 64x64 --profile . & "
        "film=$!\n"
        "until ls '{}'/*/*.png >/dev/null 2>&1; do kill -0 $film || exit 1; sleep 0.1; done\n"
        "kill -TERM $film; wait $film; test $? = 143",
        scratch.folder().string(), (benday::program_folder() / program).string(),
        temporary.string());
    EXPECT_EQ(std::system(line.c_str()), 0);
    EXPECT_TRUE(is_empty(temporary));
    EXPECT_FALSE(has_file("f-00001.png"));
}

TEST_F(Filming, AnMp4KeepsItsColoursAndAGifItsSpeed) {
    scratch.write("film.toml",
                  "[[shot]]\nseconds = 0.2\nset = { floor = '#20c040', look = 'plain' }\n"
                  "camera = { from = [0, 9, 1] }");
    report("film film.toml -o f.png --size 64x64");
    report("film film.toml -o f.mp4 --size 64x64");
    EXPECT_THAT(probe("f.mp4", "color_space,color_primaries,color_transfer"),
                HasSubstr("bt709,bt709,bt709"));
    const std::string decoding = fmt::format(
        "cd '{}' && ffmpeg -v error -i f.mp4 -frames:v 1 f-00009.png", scratch.folder().string());
    ASSERT_EQ(std::system(decoding.c_str()), 0);
    EXPECT_NEAR(frame(9).at(32, 32).green, frame(1).at(32, 32).green, 4);
    EXPECT_NEAR(frame(9).at(32, 32).red, frame(1).at(32, 32).red, 4);

    EXPECT_EQ(report("film film.toml -o f.gif --size 64x64 --fps 60")["frames"], 10);
    EXPECT_THAT(err, HasSubstr("at most 50"));
}

TEST_F(Filming, WhatWillNotShowAsWrittenIsToldBeforeAFrameIsDrawn) {
    scratch.write("old.txt", "format=1\njob=dust-up\nrules=0\nticks=60\n");
    scratch.write("short.map", "D##");
    const std::string script = R"([[shot]]
        recording = "old.txt"
        caption = [{ text = "{BIN_DYA}" }, { text = "Hi", starts = 4 }]
        [[shot]]
        job = "dust-up"
        from = 590
        [[shot]]
        set = {}
        camera = { from = [0, 9, 9] }
        actor = [{ name = "goose", at = [0, 0], gesture = "cheer" }]
    )";
    scratch.write("film.toml", script);
    // With no ffmpeg, it gets no further than its checks.
    expect_refusal(1, "film film.toml -o f.mp4", "ffmpeg", "PATH=/nowhere");
    for (const char* warning :
         {"old.txt was made under rules 0", "film.toml:1: shot.1 runs past the end",
          "film.toml:3: shot.1.caption.1 shows '{BIN_DYA}'", "shot.1.caption.2 never shows",
          "shot.2 starts from 590 s", "film.toml:10: shot.3.actor.1 has a gesture"}) {
        EXPECT_THAT(err, HasSubstr(warning));
    }
    scratch.write("film.toml", script + "[[shot]]\njob = 'bin-day'\nplace = 'short.map'");
    expect_refusal(1, "film film.toml -o f.mp4", "film.toml:11: shot.4 cannot be played",
                   "PATH=/nowhere");
}

TEST(Trailer, LastsUnderAMinuteAndHasEveryJobOnAPage) {
    const benday::Repertoire sounds(project_folder() / "data/sounds");
    const film::Script script = film::read_script(project_folder() / "data/films/trailer.toml",
                                                  {sounds.effects(), sounds.tunes()});
    float seconds = 0;
    std::set<std::string> jobs;
    for (const film::Shot& shot : script.shots) {
        seconds += shot.seconds;
        if (const auto* play = std::get_if<film::Play>(&shot.subject);
            play != nullptr && shot.is_on_page) {
            jobs.insert(play->recording.job);
        }
    }
    EXPECT_EQ(seconds, 52);
    EXPECT_EQ(jobs.size(), 5U);
}

TEST(StandIns, EveryModelComesBackFromItsOwnExport) {
    const Scratch scratch;
    for (const std::string_view name : art::model_names()) {
        benday::Random random("0", "model");
        const std::vector<benday::ModelPart> original = art::make_model(name, random);
        const std::filesystem::path file =
            scratch.write(std::string(name) + ".glb", encode_glb(original));
        EXPECT_THAT(art::load_stand_ins({&file, 1}), testing::IsEmpty());
        ASSERT_NE(art::stand_in_for(name), nullptr);
        const benday::Bounds bounds = bounds_of(art::make_model(name, random));
        EXPECT_LT(glm::distance(bounds.size(), bounds_of(original).size()), 0.01f) << name;
        EXPECT_EQ(art::stand_in_for(name)->wheels.size(),
                  name == "lorry" || name == "ice-cream-truck" ? 4U : 0U);
        art::use_stand_ins({});
    }
}

TEST_F(Command, AModelInTheProfileChangesThePictureAndNotTheGame) {
    const std::string run = "run bin-day --ticks 30 --size 320x180 --shot a.png";
    const Json plain = report(run);
    const std::string before = bytes_of("a.png");
    scratch.write("models/Lory.obj", "");
    EXPECT_EQ(report(run), plain);
    EXPECT_THAT(err, HasSubstr("Lory.obj replaces nothing"));
    EXPECT_TRUE(bytes_of("a.png") == before);

    EXPECT_GT(report("export gnome -o models/LORRY.glb")["triangles"], 10);
    EXPECT_EQ(report(run), plain);
    EXPECT_FALSE(bytes_of("a.png") == before);

    scratch.write("models/lamp.glb", "glTF");
    expect_refusal(1, run, "lamp.glb: it is cut short");
    expect_refusal(2, "export lory -o a.glb", "lory");
    EXPECT_THAT(report("export")["models"], testing::Contains("ice-cream-truck"));
}

} // namespace
} // namespace oddjobs
