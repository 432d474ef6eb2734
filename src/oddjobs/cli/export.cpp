#include "command_line/outputs.hpp"
#include "oddjobs/cli/commands.hpp"
#include "oddjobs/module/catalogue.hpp"

namespace oddjobs::cli {

using benday::Report;

Output export_model(const Arguments& arguments) {
    if (arguments.subject.empty()) {
        const std::vector<std::string_view> names = art::model_names();
        return Report::Fields{{"models", Report::List(names.begin(), names.end())}};
    }
    command_line::require_ending("-o", arguments.output, "GLB");
    benday::Random random(arguments.options.at("seed").value_or("0"), "model");
    const std::vector<benday::ModelPart> parts =
        command_line::as_usage([&] { return art::make_model(arguments.subject, random); });
    command_line::require_new(arguments.output, arguments.force);
    benday::write_file(arguments.output, encode_glb(parts));

    int triangles = 0;
    for (const benday::ModelPart& part : parts) {
        triangles += static_cast<int>(part.mesh->indices.size() / 3);
    }
    return Report::Fields{{"triangles", triangles}};
}

} // namespace oddjobs::cli
