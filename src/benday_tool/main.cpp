#include "benday_tool/arguments.hpp"
#include "command_line/version.hpp"

#include <CLI/CLI.hpp>

namespace benday::tool {
namespace {

using command_line::add_text;
using Command = Output (*)(const Arguments&);

/// Describes the command line to CLI11, which fills in the arguments and picks the command.
class CommandLine {
public:
    CommandLine() {
        app.set_version_flag("--version", std::string("benday ") + command_line::version());
        app.require_subcommand(1);

        CLI::App& rendering = add_model_command("render", "Draw a model into a picture", render);
        add_output(rendering, "The PNG or GIF file to write")->required();
        add_picture(rendering);
        rendering.add_flag("--transparent", arguments.transparent,
                           "No floor, and a clear background");
        add_text(rendering, "--turntable", arguments.turntable, "N", "A sheet of N even turns");
        add_text(rendering, "--sheet", arguments.sheet, "N", "A sheet of N even poses of the clip");
        add_text(rendering, "--frames", arguments.frames, "N",
                 "Draw it N times, and report the times");

        CLI::App& viewing =
            add_model_command("view", "Show a model in a window, with sliders", view);
        add_output(viewing, "Where to save the look (its own file, or look.toml)");
        add_picture(viewing);

        CLI::App& baking = add_model_command("bake", "Unwrap a model and bake its occlusion", bake);
        add_output(baking, "The GLB file to write")->required();
        add_text(baking, "--texels-per-metre", arguments.texels_per_metre, "N",
                 "How fine the map is");
        add_text(baking, "--rays", arguments.rays, "N", "From each texel (64)");
        add_text(baking, "--reach", arguments.reach, "METRES", "Within which things cast shade");

        CLI::App& writing =
            add_command("look", "Write a look with every setting explained", write_look);
        add_output(writing, "The TOML file to write")->required();
        writing.add_flag("--force", arguments.force, "Replace the file if it exists");
        add_look(writing);
    }

    CLI::App app{"benday draws models in a comic-book look.", "benday"};
    Arguments arguments;
    Command command = nullptr;

private:
    CLI::App& add_command(const std::string& name, const std::string& help, Command chosen) {
        return *app.add_subcommand(name, help)->callback([this, chosen] { command = chosen; });
    }

    CLI::App& add_model_command(const std::string& name, const std::string& help, Command chosen) {
        CLI::App& added = add_command(name, help, chosen);
        added.add_option("MODEL", arguments.model, "A glTF, VRM, FBX or OBJ file")->required();
        add_text(added, "--clip", arguments.clip, "NAME", "An animation, by its name or number");
        add_text(added, "--time", arguments.time, "SECONDS", "The moment of it to show (0)");
        return added;
    }

    CLI::Option* add_output(CLI::App& to, const std::string& help) {
        return to.add_option("-o,--output", arguments.output, help)->type_name("FILE");
    }

    void add_look(CLI::App& to) {
        add_text(to, "--look", arguments.look, "NAME", "comic, dusk, plain or a TOML file");
        to.add_option("--set", arguments.changes, "Change one setting, as in ink.width=3")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
    }

    void add_picture(CLI::App& to) {
        add_look(to);
        add_text(to, "--shaders", arguments.shaders, "DIR",
                 "A folder with material.glsl, screen.glsl or both");
        to.add_option("--hide", arguments.hidden, "Leave out a node, and all within it")
            ->type_name("NODE")
            ->allow_extra_args(false);
        to.add_flag("--crisp", arguments.crisp, "Show texels as squares, for pixel art");
        add_text(to, "--size", arguments.size, "WxH", "The picture's size (1280x720)");
        add_text(to, "--quality", arguments.quality, "NAME", "low, medium or high");
        add_text(to, "--eye", arguments.eye, "X,Y,Z", "Where the camera stands");
        add_text(to, "--target", arguments.target, "X,Y,Z",
                 "What it looks at (the model's middle)");
        add_text(to, "--fov", arguments.field_of_view, "DEGREES",
                 "Its field of view, up and down (30)");
    }
};

} // namespace
} // namespace benday::tool

int main(int argc, char** argv) try {
    benday::tool::CommandLine line;
    return command_line::run(line.app, argc, argv, [&] { return line.command(line.arguments); });
} catch (...) {

    return 1;
}
