#include "benday/platform/window.hpp"
#include "benday_tool/stand.hpp"
#include "command_line/progress.hpp"

#include <fmt/core.h>

#include <cmath>

namespace benday::tool {
namespace {

using command_line::parse_count;

/// Pictures of one size, in reading order.
class Sheet {
public:
    Sheet(ivec2 cell, int count) : cell_(cell) {
        grid.x = static_cast<int>(std::ceil(std::sqrt(count)));
        grid.y = (count + grid.x - 1) / grid.x;
        image.size = grid * cell;
        if (std::max(image.size.x, image.size.y) > widest_image) {
            throw UsageError(fmt::format(
                "--turntable {0} at this --size makes a sheet of {1}x{2}, and the limit is {3}x{3}",
                count, image.size.x, image.size.y, widest_image));
        }
        image.pixels.resize(static_cast<std::size_t>(image.size.x) * image.size.y);
    }

    /// The renderer's colours are multiplied by their alpha, and a PNG file's are not.
    void put(int number, const Image& picture) {
        const ivec2 corner = ivec2{number % grid.x, number / grid.x} * cell_;
        for (int y = 0; y < cell_.y; ++y) {
            for (int x = 0; x < cell_.x; ++x) {
                const Colour drawn = picture.at(x, y);
                const float alpha = std::max<float>(drawn.alpha, 1);
                Colour straight = to_colour(vec3{drawn.red, drawn.green, drawn.blue} / alpha);
                straight.alpha = drawn.alpha;
                image.pixels[static_cast<std::size_t>(corner.y + y) * image.size.x + corner.x + x] =
                    straight;
            }
        }
    }

    ivec2 grid{};
    Image image;

private:
    ivec2 cell_;
};

Report time_frames(int count, const std::function<void()>& draw) {
    std::vector<double> times;
    for (int frame = 1; frame <= count; ++frame) {
        times.push_back(command_line::milliseconds_for([&] {
            draw();
            Renderer::finish();
        }));
        command_line::show_progress("Frame", frame, count);
    }
    return command_line::report_times(times);
}

Report report_clips(const Model& model) {
    Report::List clips;
    for (const auto& [name, seconds] : model.clips()) {
        clips.emplace_back(
            Report::Fields{{"name", name}, {"seconds", command_line::to_hundredths(seconds)}});
    }
    return clips;
}

} // namespace

Output render(const Arguments& arguments) {
    command_line::require_ending("-o", arguments.output, "PNG");
    const int turns = parse_count("--turntable", arguments.turntable.value_or("1"), 1, 360);
    const int frames = parse_count("--frames", arguments.frames.value_or("1"), 1, 100'000);
    const Quality quality = command_line::parse_quality(arguments.quality.value_or("high"));
    const ivec2 size = command_line::parse_size(
        arguments.size.value_or(arguments.turntable ? "384x384" : "1280x720"));
    const Aim aim = arguments.aim();
    const Look look = arguments.chosen_look();
    Scene scene{.size = size, .seconds = arguments.seconds()};
    Sheet sheet(size, turns);

    const Model model = open_model(arguments.model);
    arguments.require_output(model);
    const std::optional<std::size_t> clip = arguments.clip_of(model);
    const std::vector<ModelPart> parts = clip ? model.parts(*clip, scene.seconds) : model.parts();
    Stand stand(parts, aim, static_cast<float>(size.x) / size.y, turns);
    stand.has_floor = !arguments.transparent;

    const Window window({.offscreen = true});
    Renderer renderer(quality);
    if (arguments.shaders) {
        const ShaderFiles files = read_shader_files(*arguments.shaders);
        renderer.set_shader_files(files);
        stand.use_shaders(files);
    }
    const auto draw = [&](float turned) {
        scene.look = look;
        stand.draw(scene, parts, turned);
        renderer.draw(scene);
    };
    for (int turn = 0; turn < turns; ++turn) {
        draw(360.0f * turn / turns);
        sheet.put(turn, renderer.picture());
        if (turns > 1) {
            command_line::show_progress("Picture", turn + 1, turns);
        }
    }

    Report::Fields report{{"triangles", model.triangles()}, {"clips", report_clips(model)}};
    if (arguments.turntable) {
        report.push_back({"columns", sheet.grid.x});
        report.push_back({"rows", sheet.grid.y});
    }
    if (arguments.frames) {
        report.push_back({"frame_ms", time_frames(frames, [&] { draw(0); })});
    }
    write_file(arguments.output, encode_png(sheet.image));
    return report;
}

} // namespace benday::tool
