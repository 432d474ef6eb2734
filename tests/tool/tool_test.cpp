#include "benday/assets/model.hpp"
#include "benday/scene/look_file.hpp"
#include "support/command.hpp"

#include <algorithm>
#include <set>

namespace benday {
namespace {

class Tool : public Command {
public:
    Tool() {
        program = "benday";
        copy(project_folder() / "examples/data", scratch.folder(),
             std::filesystem::copy_options::recursive);
    }

    Image picture(const std::string& options, const std::string& model = "hut.obj") {
        last_report = report(fmt::format("render '{}' -o out.png --size 96x96 {}", model, options));
        return decode_image(bytes_of("out.png"), "out.png");
    }

    Json last_report;
};

void expect_framed(const Image& image, ivec2 corner, int side) {
    int solid = 0;
    for (int index = 0; index < side * side; ++index) {
        const ivec2 at{index % side, index / side};
        const bool is_solid = image.at(corner.x + at.x, corner.y + at.y).alpha > 0;
        solid += is_solid ? 1 : 0;
        ASSERT_FALSE(is_solid && (at.x % (side - 1) == 0 || at.y % (side - 1) == 0));
    }
    EXPECT_GT(solid, side * side / 100);
}

TEST_F(Tool, AModelIsFramedWholeInEveryLookAndQuality) {
    for (const char* options : {"--look comic", "--look DUSK", "--look plain --quality low"}) {
        expect_framed(picture(fmt::format("--transparent {}", options)), {}, 96);
        EXPECT_EQ(last_report["triangles"], 18);
    }
    EXPECT_EQ(picture("").at(0, 0).alpha, 255);
}

TEST_F(Tool, ATurntableHoldsEveryTurnInItsOwnCell) {
    const Image sheet = picture("--transparent --turntable 5");
    ASSERT_EQ(sheet.size, ivec2(3 * 96, 2 * 96));
    EXPECT_EQ(last_report["columns"], 3);
    for (int turn = 0; turn < 5; ++turn) {
        expect_framed(sheet, ivec2{turn % 3, turn / 3} * 96, 96);
    }
    EXPECT_EQ(sheet.at(240, 144).alpha, 0);
}

TEST_F(Tool, ASheetHasARowForEachTurnAndOneFramingForTheWholeClip) {
    const Image sheet =
        picture("--transparent --clip walk --sheet 4 --turntable 2", "coins/hero.glb");
    ASSERT_EQ(sheet.size, ivec2(4 * 96, 2 * 96));
    EXPECT_EQ(last_report["rows"], 2);
    const Image second =
        picture("--transparent --clip walk --time 0.14 --turntable 2", "coins/hero.glb");
    const auto cell = [](const Image& image, ivec2 place) {
        expect_framed(image, place * 96, 96);
        std::vector<Colour> pixels;
        pixels.reserve(96 * 96);
        for (int index = 0; index < 96 * 96; ++index) {
            pixels.push_back(image.at(96 * place.x + index % 96, 96 * place.y + index / 96));
        }
        return pixels;
    };
    EXPECT_TRUE(cell(sheet, {1, 0}) == cell(second, {0, 0}));
    EXPECT_TRUE(cell(sheet, {1, 1}) == cell(second, {1, 0}));
    EXPECT_FALSE(cell(sheet, {1, 0}) == cell(sheet, {3, 0}));
}

TEST_F(Tool, AGifRunsAsLongAsItsClip) {
    EXPECT_EQ(
        report(
            "render coins/hero.glb -o walk.gif --clip Walk --size 64x64 --transparent")["frames"],
        14);
    const std::string probe = fmt::format("cd '{}' && ffprobe -v error -count_frames -show_entries "
                                          "stream=nb_read_frames,duration -of csv walk.gif >probe",
                                          scratch.folder().string());
    ASSERT_EQ(std::system(probe.c_str()), 0);
    EXPECT_EQ(bytes_of("probe"), "stream,0.560000,14\n");
}

TEST_F(Tool, NodesCanBeHiddenAndTexelsCrisp) {
    const std::string close = "--look plain --eye=0,0.6,-1 --target=0,0.6,-2.5 ";
    const auto colours = [&](const std::string& options) {
        std::set<std::array<int, 3>> found;
        for (const Colour pixel : picture(close + options, "coins/yard.glb").pixels) {
            found.insert({pixel.red, pixel.green, pixel.blue});
        }
        return found.size();
    };
    EXPECT_LE(colours("--quality medium --crisp"), 3U);
    EXPECT_GT(colours("--quality medium"), 30U);
    EXPECT_EQ(last_report["triangles"], 120);
    picture("--hide steps --hide RAMP", "coins/yard.glb");
    EXPECT_EQ(last_report["triangles"], 60);
    picture("--hide head", "coins/hero.glb");
    EXPECT_THAT(err, HasSubstr("hiding 'head' changes nothing"));
}

TEST_F(Tool, FacesThatPointAwayGetANote) {
    scratch.write("back.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 3 2 1\n");
    picture("", "back.obj");
    EXPECT_THAT(err, HasSubstr("point away from the camera"));
    picture("--eye=0,0,-5", "back.obj");
    EXPECT_EQ(err, "");
}

TEST_F(Tool, ALookFileAndSetChangeThePictureAlike) {
    EXPECT_EQ(call("look --look dusk --set edges.colour=#00ff00 -o mine.toml"), 0);
    const Image from_file = picture("--look mine.toml");
    EXPECT_EQ(picture("--look dusk --set edges.colour=00FF00").pixels, from_file.pixels);
    EXPECT_NE(picture("--look dusk").pixels, from_file.pixels);
    EXPECT_NE(picture("--shaders shaders").pixels, picture("").pixels);
    picture("--frames 2");
    EXPECT_GT(last_report["frame_ms"]["median"], 0);
}

TEST_F(Tool, ABakeShadesTheWallUnderTheEaves) {
    EXPECT_GT(report("bake hut.obj -o baked.glb --texels-per-metre 12 --rays 32")["texels"], 2000);
    const std::vector<ModelPart> parts = Model(scratch.folder() / "baked.glb").parts();
    ASSERT_EQ(parts.size(), 3U);
    EXPECT_TRUE(std::ranges::all_of(
        parts, [](const ModelPart& part) { return part.occlusion && !part.mesh->uvs.empty(); }));
    EXPECT_NEAR(bounds_of(parts).high.y, 2.6f, 1e-3f);

    const std::string view =
        "--look plain --set light.toward_sun=0,0,1 --eye=-0.6,0.7,4 --target=-0.6,0.7,1";
    const Image baked = picture(view, "baked.glb");
    EXPECT_LT(baked.at(48, 10).red + 20, baked.at(48, 70).red);
}

TEST_F(Tool, MistakesAreNamedAndLeaveNoOutput) {
    scratch.write("bad.toml", "[ink]\nwidth = 99\n");
    scratch.write("lost.mtl", "newmtl a\nmap_Kd gone.png\n");
    scratch.write("lost.obj", "mtllib lost.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n");
    scratch.write("shaders/stripes.glsl", "\nfloat my_stripe(float along) { return oops; }\n");
    expect_refusal(1, "render lost.obj -o out.png", "gone.png");
    expect_refusal(1, "bake hut.mtl -o out.glb", ".mtl");
    expect_refusal(1, "render hut.obj -o out.png --look bad.toml", "bad.toml:2: ink.width");
    expect_refusal(1, "render hut.obj -o out.png --clip walk", "no clip 'walk'");
    expect_refusal(1, "render hut.obj -o out.png --shaders shaders", "stripes.glsl:2");
    expect_refusal(1, "bake hut.obj -o out.glb --texels-per-metre 9000", "fewer");
    expect_refusal(1, "render hut.obj -o out.png --sheet 4", "no clip");
    expect_refusal(1, "render coins/hat.glb -o out.png --hide cap", "no node 'cap'; it has hat");
    expect_refusal(1, "render coins/hat.glb -o out.png --hide hat", "all of it is hidden");
    expect_refusal(1, "render coins/hero.glb -o out.gif", "ffmpeg", "PATH=/nowhere");
    expect_refusal(1, "view hut.obj", "no display");
    expect_refusal(2, "render hut.obj -o out.png --set ink.widht=2", "ink.widht");
    expect_refusal(2, "render hut.obj -o out.png --eye=1,2", "--eye");
    expect_refusal(2, "render hut.obj -o out.png --turntable 300 --size 999x999", "limit");
    expect_refusal(2, "render hut.obj -o out.jpg", ".jpg");
    EXPECT_FALSE(has_file("out.png") || has_file("out.glb"));
}

TEST_F(Tool, OtherPeoplesModelsAreFramedWhole) {
    const std::filesystem::path folder = project_folder() / "../shared/data/models";
    if (!exists(folder)) {
        GTEST_SKIP() << folder << " is not there";
    }
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == ".glb" || entry.path().extension() == ".gltf") {
            SCOPED_TRACE(entry.path());
            expect_framed(picture("--transparent --quality medium", entry.path()), {}, 96);
        }
    }
}

TEST_F(Tool, AnOutputNeverReplacesAnInputOrAnEditedLook) {
    report("bake hut.obj -o hut.glb --rays 1");
    const std::string baked = bytes_of("hut.glb");
    expect_refusal(1, "bake hut.glb -o ./hut.glb --rays 1", "hut.glb: this command reads it");
    EXPECT_TRUE(bytes_of("hut.glb") == baked);

    picture("");
    scratch.write("sign.mtl", "newmtl paint\nmap_Kd out.png\n");
    scratch.write(
        "sign.obj",
        "mtllib sign.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    expect_refusal(1, "render sign.obj -o out.png", "out.png: this command reads it");

    scratch.write("mine.toml", "# Mine\n");
    expect_refusal(1, "look -o mine.toml", "--force");
    expect_refusal(1, "look --look mine.toml -o mine.toml --force", "reads it");
    EXPECT_EQ(bytes_of("mine.toml"), "# Mine\n");
    EXPECT_EQ(call("look -o mine.toml --force"), 0);
    EXPECT_THAT(bytes_of("mine.toml"), HasSubstr("[ink]"));
}

} // namespace
} // namespace benday
