#include "benday/assets/model.hpp"
#include "benday/core/toml_file.hpp"
#include "benday/sound/repertoire.hpp"
#include "support/support.hpp"

#include <fmt/core.h>

namespace benday {
namespace {

std::string repeated(std::string_view piece, int times) {
    std::string text;
    for (int time = 0; time < times; ++time) {
        text += piece;
    }
    return text;
}

std::string toml_error(const std::string& text) {
    return error_of([&] { TomlFile(text, "deep.toml"); });
}

TEST(Limits, ATomlKeyOfTooManyPartsIsRefusedWhereverItStands) {
    for (const char* part : {"a.", "a . ", "\"=\".", "'#'.", R"("\"".)"}) {
        const std::string key = repeated(part, 100'000) + "a";
        for (const std::string& line : {key + " = 1", "[" + key + "]", "x = {" + key + " = 1}"}) {
            EXPECT_THAT(toml_error("y = '''it's\n''''\n" + line),
                        HasSubstr("deep.toml:3: a key is over the limit of 16 parts"));
        }
    }
    EXPECT_THAT(toml_error(repeated("a", 300) + " = 1"), HasSubstr("limit of 200 bytes"));
}

TEST(Limits, DotsInTomlValuesAndCommentsAreNoParts) {
    const std::string dots = repeated("a.", 50);
    EXPECT_EQ(toml_error(fmt::format("# {0}\na = '{0}'\nb = \"\"\"\n{0}\"\"\"\nc = [{1}]", dots,
                                     repeated("1.5, ", 50))),
              "no error");
}

TEST(Limits, ARecipeHasTheSameLimit) {
    const Scratch scratch;
    scratch.write("effects.toml", repeated("a.", 400'000) + "a = 1");
    EXPECT_THAT(error_of([&] { Repertoire{scratch.folder()}; }), HasSubstr("limit of 16 parts"));
}

TEST(Limits, GltfNodesNestedTooDeepInARingOrInEndlessCopiesAreRefused) {
    const Scratch scratch;
    const auto error_for = [&](int nodes, int copies, const std::string& last) {
        std::string list;
        for (int node = 1; node < nodes; ++node) {
            list += fmt::format(R"({{"children": [{}{}]}},)",
                                repeated(fmt::format("{},", node), copies - 1), node);
        }
        const std::string gltf = R"({"asset": {"version": "2.0"}, "scene": 0,
                                     "scenes": [{"nodes": [0]}], "nodes": [)" +
                                 list + last + "]}";
        return error_of([&] { Model{scratch.write("chain.gltf", gltf)}; });
    };
    EXPECT_THAT(error_for(20'000, 1, "{}"), HasSubstr("chain.gltf: its nodes are nested over"));
    EXPECT_THAT(error_for(3, 1, R"({"children": [0]})"), HasSubstr("within itself"));
    EXPECT_THAT(error_for(40, 2, "{}"), HasSubstr("limit of 1000000 nodes"));
    EXPECT_THAT(error_for(1000, 1, "{}"), HasSubstr("no triangles"));
}

TEST(Report, AnyValueReadsBack) {
    const std::function<Report(int)> any_report = [&](int depth) -> Report {
        switch (any_int(0, depth > 0 ? 5 : 3)) {
        case 0:
            return any_text();
        case 1:
            return any_int(-99, 99);
        case 2:
            return any_int(0, 1) == 0 ? Report() : Report(true);
        case 3:
            return 0.5;
        case 4:
            return Report::List{any_report(depth - 1), any_report(depth - 1)};
        default:
            return Report::Fields{{"z", any_report(depth - 1)},
                                  {any_text(), any_report(depth - 1)}};
        }
    };
    for_all([&] {
        const Report report = any_report(3);
        require(Report::parse(report.readable_json()).json() == report.json(), report.json());
    });
    EXPECT_EQ(Report::parse(R"({"a": 1, "b": 2, "a": 3})").json(), R"({"a":3,"b":2})");
}

} // namespace
} // namespace benday
