
#include "benday/bake/model_bake.hpp"
#include "benday/core/tasks.hpp"
#include "benday_tool/arguments.hpp"
#include "command_line/progress.hpp"

#include <chrono>

namespace benday::tool {
namespace {

using command_line::parse_number;

BakedModel bake_with_progress(const Model& model, const ModelPose& pose,
                              const ModelBakeSettings& settings) {
    BakeWatch watch;
    Task<BakedModel> baking =
        task_queue().run([&] { return bake_model(model, pose, settings, watch); });
    while (!baking.is_ready(std::chrono::milliseconds(200))) {
        command_line::show_progress("Baked", static_cast<int>(99 * watch.progress), 100);
    }
    command_line::show_progress("Baked", 100, 100);
    return baking.take();
}

} // namespace

Output bake(const Arguments& arguments) {
    command_line::require_ending("-o", arguments.output, "GLB");
    const auto number = [](std::string_view option, const std::optional<std::string>& text) {
        return text ? parse_number(option, *text, 0.001f, 100'000) : 0;
    };
    const ModelBakeSettings settings{
        .texels_per_metre = number("--texels-per-metre", arguments.texels_per_metre),
        .rays = command_line::parse_count("--rays", arguments.rays.value_or("64"), 1, 4096),
        .reach = number("--reach", arguments.reach)};
    const float moment = arguments.seconds();

    const Model model = arguments.open_model();
    arguments.require_output(model);
    const ModelPose pose = arguments.pose_of(model, arguments.clip_of(model), moment);
    BakedModel baked;
    const double milliseconds =
        command_line::milliseconds_for([&] { baked = bake_with_progress(model, pose, settings); });
    for (const std::string& note : baked.notes) {
        arguments.print_note(note);
    }
    write_file(arguments.output, baked.glb);
    const ivec2 size = baked.size;
    return Report::Fields{{"texels", size.x * size.y},
                          {"size", Report::List{size.x, size.y}},
                          {"seconds", command_line::to_hundredths(milliseconds / 1000)}};
}

} // namespace benday::tool
