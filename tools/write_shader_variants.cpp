// Writes each shader, with each combination of the keywords that it declares, into a folder for a
// validator to read.

#include "benday/core/files.hpp"
#include "benday/render/internal/shader_source.hpp"

#include <fmt/format.h>

namespace {

void write_variants(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    const benday::ShaderFiles files = benday::built_in_shaders();
    const std::vector<benday::ShaderVariant> variants = benday::all_variants(files);
    for (const benday::ShaderVariant& variant : variants) {
        for (const char* stage : {".vert", ".geom", ".frag"}) {
            if (!files.contains(variant.name + stage)) {
                continue;
            }
            const std::string name =
                fmt::format("{}-{}{}", variant.name, fmt::join(variant.keywords, "-"), stage);
            benday::write_file(folder / name,
                               benday::expand_shader(files, variant.name + stage, variant).text);
        }
    }
    fmt::print("{} shader variants\n", variants.size());
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: write-shader-variants FOLDER\n", stderr);
        return 2;
    }
    try {
        write_variants(argv[1]);
    } catch (const std::exception& problem) {
        std::fprintf(stderr, "%s\n", problem.what());
        return 1;
    }
}
