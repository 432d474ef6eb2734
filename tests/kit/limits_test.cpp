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

TEST(Limits, FbxNodesOrRecordsNestedTooDeepAreRefused) {
    const Scratch scratch;
    const auto error_for = [&](const std::string& bytes) {
        return error_of([&] { Model{scratch.write("chain.fbx", bytes)}; });
    };
    const auto bytes_of = [](auto number) {
        return std::string(reinterpret_cast<const char*>(&number), sizeof number);
    };
    std::string text;
    std::string binary = std::string("Kaydara FBX Binary  \0\x1a\0", 23) + bytes_of(7400);
    const auto add_record = [&](const std::string& name, int count, const std::string& values) {
        const auto end = static_cast<int>(binary.size() + 13 + name.size() + values.size());
        binary += bytes_of(end) + bytes_of(count) + bytes_of(static_cast<int>(values.size())) +
                  static_cast<char>(name.size()) + name + values;
    };
    for (std::int64_t node = 1; node <= 20'000; ++node) {
        text += fmt::format("Model: {0}, \"Model::{{\", \"Null\" {{\n}}\nC: \"OO\",{0},{1}\n", node,
                            node - 1);
        add_record("Model", 1, "L" + bytes_of(node));
        add_record("C", 3, "S" + bytes_of(2) + "OOL" + bytes_of(node) + "L" + bytes_of(node - 1));
    }
    EXPECT_THAT(error_for(text), HasSubstr("chain.fbx: its nodes are nested over"));
    EXPECT_THAT(error_for(binary), HasSubstr("chain.fbx: its nodes are nested over"));
    EXPECT_THAT(error_for(repeated("A: {\n", 200'000)), HasSubstr("its records are nested over"));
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
