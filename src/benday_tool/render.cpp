#include "benday/core/text.hpp"
#include "benday/platform/window.hpp"
#include "benday_tool/pictures.hpp"
#include "benday_tool/stand.hpp"
#include "command_line/progress.hpp"
#include "command_line/video.hpp"

#include <fmt/core.h>

#include <cmath>

namespace benday::tool {
namespace {

using command_line::parse_count;

constexpr int most_poses = 1000;

/// Which pictures are drawn: every pose at the first turn, then every pose at the next.
struct Series {
    int count() const {
        return poses * turns;
    }

    /// With both, a row is a turn and a column is a pose.
    ivec2 grid() const {
        return poses > 1 && turns > 1 ? ivec2{poses, turns} : square_grid(count());
    }

    int poses = 1;
    int turns = 1;
    float clip_seconds = 0;
};

/// A GIF runs at the clip's own pace, or takes four seconds over a turntable with no clip.
double gif_rate(const Series& series) {
    constexpr double turntable_seconds = 4;
    return series.clip_seconds > 0 ? series.poses / double{series.clip_seconds}
                                   : series.turns / turntable_seconds;
}

/// Enough for a smooth GIF.
int usual_gif_poses(float clip_seconds) {
    constexpr float per_second = 25;
    return static_cast<int>(
        std::clamp<float>(std::round(clip_seconds * per_second), 1, most_poses));
}

/// Draws the model on its stand, in any pose and turn under one framing.
class Studio {
public:
    /// Both must outlive it.
    Studio(const Arguments& arguments, const Model& model, std::optional<std::size_t> clip,
           const Scene& blank, Quality quality, int turns)
        : arguments_(arguments), model_(model), clip_(clip), blank_(blank),
          stand_(arguments.parts_through(model, clip), arguments.aim(model.origin()),
                 static_cast<float>(blank.size.x) / blank.size.y, turns),
          renderer_(quality) {
        stand_.has_floor = !arguments.transparent;
        if (turns == 1 &&
            stand_.sees_only_backs(model.parts(arguments.pose_of(model, clip, blank.seconds)))) {
            arguments.print_note(
                "its faces have one side, and point away from the camera; try --eye");
        }
        if (arguments.shaders) {
            const ShaderFiles files = read_shader_files(*arguments.shaders);
            renderer_.set_shader_files(files);
            stand_.use_shaders(files);
        }
    }

    /// `later` is in seconds after `--time`.
    void draw(float later, float turned) {
        Scene scene = blank_;
        scene.seconds += later;
        stand_.draw(scene, model_.parts(arguments_.pose_of(model_, clip_, scene.seconds)), turned);
        renderer_.draw(scene);
    }

    /// Gives each picture to a `SpriteSheet` or a `GifLoop`, and returns the bytes of its file.
    template <typename Sink>
    std::string draw_all(const Series& series, Sink sink) {
        for (int number = 0; number < series.count(); ++number) {
            const int turn = number / series.poses;
            draw(series.clip_seconds * (number % series.poses) / series.poses,
                 360.0f * turn / series.turns);
            sink.add(with_straight_alpha(renderer_.picture()));
            if (series.count() > 1) {
                command_line::show_progress("Picture", number + 1, series.count());
            }
        }
        return sink.encode();
    }

private:
    const Arguments& arguments_;
    const Model& model_;
    std::optional<std::size_t> clip_;
    Scene blank_;
    Stand stand_;
    Window window_{{.offscreen = true}};
    Renderer renderer_;
};

std::string draw_gif(const Arguments& arguments, Studio& studio, const Series& series, ivec2 size) {
    constexpr double fastest = command_line::fastest_gif;
    const double rate = gif_rate(series);
    if (rate > fastest) {
        arguments.print_note(
            fmt::format("a GIF shows at most {} frames a second, so this one runs slow", fastest));
    }
    return studio.draw_all(series, GifLoop(size, std::min(rate, fastest), arguments.transparent));
}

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
    const bool is_gif =
        lower_case(std::filesystem::path(arguments.output).extension().string()) == ".gif";
    if (!is_gif) {
        command_line::require_ending("-o", arguments.output, "PNG");
    }
    Series series{.poses = parse_count("--sheet", arguments.sheet.value_or("1"), 1, most_poses),
                  .turns = parse_count("--turntable", arguments.turntable.value_or("1"), 1, 360)};
    const int frames = parse_count("--frames", arguments.frames.value_or("1"), 1, 100'000);
    const Quality quality = command_line::parse_quality(arguments.quality.value_or("high"));
    const bool is_series = arguments.turntable || arguments.sheet || is_gif;
    const ivec2 size =
        command_line::parse_size(arguments.size.value_or(is_series ? "384x384" : "1280x720"));
    arguments.aim(); // A mistake in it is reported before the model is read.
    const Scene blank{
        .size = size, .look = arguments.chosen_look(), .seconds = arguments.seconds()};
    std::optional<SpriteSheet> sheet;
    if (!is_gif) {
        sheet.emplace(size, series.grid());
    }

    const Model model = arguments.open_model();
    arguments.require_output(model);
    const std::optional<std::size_t> clip = arguments.clip_of(model, arguments.sheet || is_gif);
    if (arguments.sheet && !clip) {
        throw Error(arguments.model, "it has no clip for --sheet to take poses from");
    }
    series.clip_seconds = clip ? model.clips()[*clip].seconds : 0;
    series.poses = is_gif && !arguments.sheet ? usual_gif_poses(series.clip_seconds) : series.poses;

    Studio studio(arguments, model, clip, blank, quality, series.turns);
    const std::string bytes = sheet ? studio.draw_all(series, std::move(*sheet))
                                    : draw_gif(arguments, studio, series, size);
    Report::Fields report{{"triangles", model.triangles(arguments.pose_of(model, clip, 0))},
                          {"clips", report_clips(model)}};
    if (is_gif) {
        report.push_back({"frames", series.count()});
    } else if (is_series) {
        report.push_back({"columns", series.grid().x});
        report.push_back({"rows", series.grid().y});
    }
    if (arguments.frames) {
        report.push_back({"frame_ms", time_frames(frames, [&] { studio.draw(0, 0); })});
    }
    write_file(arguments.output, bytes);
    return report;
}

} // namespace benday::tool
