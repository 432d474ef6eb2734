#include "oddjobs/film/print.hpp"

#include "benday/core/files.hpp"

#include <fmt/core.h>

#include <limits>

namespace oddjobs::film {
namespace {

namespace fs = std::filesystem;

void deliver(const fs::path& from, const fs::path& to) {
    benday::write_file(to, benday::read_bytes(from, std::numeric_limits<int>::max()));
}

} // namespace

Print::Print(fs::path file, Medium medium, benday::ivec2 size, int fps)
    : file_(std::move(file)), medium_(medium) {
    benday::require_writable(file_);
    if (medium == Medium::png) {
        return;
    }
    std::vector<std::string> words{
        "-f",         "rawvideo",          "-pixel_format",
        "rgb0",       "-video_size",       fmt::format("{}x{}", size.x, size.y),
        "-framerate", std::to_string(fps), "-i",
        "-"};
    if (medium == Medium::gif) {
        // A palette for each frame needs no second look at the film, and so no memory for it.
        words.insert(
            words.end(),
            {"-vf",
             "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none",
             scratch_name("film.gif")});
    } else {
        // Players need even sides and this pixel format.
        words.insert(words.end(),
                     {"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2", "-pix_fmt", "yuv420p", "-preset",
                      "veryfast", "-crf", "21", scratch_name("silent.mp4")});
    }
    ffmpeg_ = std::make_unique<Ffmpeg>(std::move(words), scratch_.path() / "log");
}

void Print::add(const benday::Image& frame) {
    ++frames_;
    if (ffmpeg_) {
        ffmpeg_->feed(std::as_bytes(std::span(frame.pixels)));
    } else {
        benday::write_file(numbered(scratch_.path(), frames_), encode_png(frame));
    }
}

void Print::finish(std::span<const benday::Stereo> sound) {
    if (medium_ == Medium::png) {
        for (int number = 1; number <= frames_; ++number) {
            deliver(numbered(scratch_.path(), number), numbered(file_.parent_path(), number));
        }
        return;
    }
    ffmpeg_->finish();
    if (medium_ == Medium::mp4) {
        Ffmpeg dubbing({"-i", scratch_name("silent.mp4"), "-f", "f32le", "-ac", "2", "-ar",
                        std::to_string(benday::samples_per_second), "-i", "-", "-c:v", "copy",
                        "-af", "volume=6dB,alimiter=level=false", "-movflags", "+faststart",
                        scratch_name("film.mp4")},
                       scratch_.path() / "log");
        dubbing.feed(std::as_bytes(sound));
        dubbing.finish();
    }
    deliver(scratch_.path() / (medium_ == Medium::mp4 ? "film.mp4" : "film.gif"), file_);
}

fs::path Print::numbered(const fs::path& folder, int number) const {
    return folder / fmt::format("{}-{:05}.png", file_.stem().string(), number);
}

/// The prefix keeps ffmpeg from reading anything else into the name.
std::string Print::scratch_name(std::string_view name) const {
    return "file:" + (scratch_.path() / name).string();
}

} // namespace oddjobs::film
