#include "oddjobs/film/print.hpp"

#include "benday/core/files.hpp"
#include "command_line/video.hpp"

#include <fmt/core.h>

#include <limits>

namespace oddjobs::film {
namespace {

namespace fs = std::filesystem;

void deliver(const fs::path& from, const fs::path& to) {
    benday::write_file(to, benday::read_bytes(from, std::numeric_limits<int>::max()));
}

fs::path numbered(const fs::path& file, int number) {
    return file.parent_path() / fmt::format("{}-{:05}.png", file.stem().string(), number);
}

/// Those of an older film of that name, which run on from the last of this one's.
std::vector<fs::path> later_frames(const fs::path& file, int frames) {
    std::vector<fs::path> files;
    std::error_code missing;
    for (int number = frames + 1; fs::exists(numbered(file, number), missing); ++number) {
        files.push_back(numbered(file, number));
    }
    return files;
}

} // namespace

std::vector<fs::path> files_replaced(const fs::path& file, Medium medium, int frames) {
    if (medium != Medium::png) {
        return {file};
    }
    std::vector<fs::path> files = later_frames(file, frames);
    for (int number = 1; number <= frames; ++number) {
        files.push_back(numbered(file, number));
    }
    return files;
}

Print::Print(fs::path file, Medium medium, benday::ivec2 size, int fps)
    : file_(std::move(file)), medium_(medium) {
    if (medium == Medium::png) {
        return;
    }
    std::vector<std::string> words = command_line::raw_video_words(size, fps);
    if (medium == Medium::gif) {
        words.insert(words.end(), {"-vf", command_line::gif_filter, scratch_name("film.gif")});
    } else {
        // Players need even sides and this pixel format, and guess at colours that are not tagged.
        const std::string filters =
            "pad=ceil(iw/2)*2:ceil(ih/"
            "2)*2,scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd";
        words.insert(words.end(),
                     {"-vf", filters, "-pix_fmt", "yuv420p", "-colorspace", "bt709",
                      "-color_primaries", "bt709", "-color_trc", "bt709", "-color_range", "tv",
                      "-preset", "veryfast", "-crf", "21", scratch_name("silent.mp4")});
    }
    ffmpeg_ = std::make_unique<command_line::Ffmpeg>(std::move(words), scratch_.path() / "log");
}

void Print::add(const benday::Image& frame) {
    ++frames_;
    if (ffmpeg_) {
        ffmpeg_->feed(std::as_bytes(std::span(frame.pixels)));
    } else {
        benday::write_file(numbered(scratch_.path() / "frame", frames_), encode_png(frame));
    }
}

void Print::finish(std::span<const benday::Stereo> sound) {
    if (medium_ == Medium::png) {
        for (int number = 1; number <= frames_; ++number) {
            deliver(numbered(scratch_.path() / "frame", number), numbered(file_, number));
        }
        for (const fs::path& stale : later_frames(file_, frames_)) {
            fs::remove(stale);
        }
        return;
    }
    ffmpeg_->finish();
    if (medium_ == Medium::mp4) {
        command_line::Ffmpeg dubbing({"-i", scratch_name("silent.mp4"), "-f", "f32le", "-ac", "2",
                                      "-ar", std::to_string(benday::samples_per_second), "-i", "-",
                                      "-c:v", "copy", "-af", "volume=6dB,alimiter=level=false",
                                      "-movflags", "+faststart", scratch_name("film.mp4")},
                                     scratch_.path() / "log");
        dubbing.feed(std::as_bytes(sound));
        dubbing.finish();
    }
    deliver(scratch_.path() / (medium_ == Medium::mp4 ? "film.mp4" : "film.gif"), file_);
}

/// The prefix keeps ffmpeg from reading anything else into the name.
std::string Print::scratch_name(std::string_view name) const {
    return "file:" + (scratch_.path() / name).string();
}

} // namespace oddjobs::film
