#pragma once

#include "benday/assets/image.hpp"
#include "benday/core/scratch_folder.hpp"
#include "benday/sound/clip.hpp"
#include "command_line/posix_ffmpeg.hpp"

namespace oddjobs::film {

enum class Medium { mp4, gif, png };
constexpr std::array<std::string_view, 3> medium_endings{".mp4", ".gif", ".png"};

/// All that a `Print` of so many frames writes or removes.
std::vector<std::filesystem::path> files_replaced(const std::filesystem::path& file, Medium medium,
                                                  int frames);

/// A film on its way to its file, or to NAME-00001.png and on. Nothing shows there until it is
/// whole.
class Print {
public:
    /// All of its functions throw `benday::Error`.
    Print(std::filesystem::path file, Medium medium, benday::ivec2 size, int fps);

    void add(const benday::Image& frame);

    /// Only an MP4 file gets the sound.
    void finish(std::span<const benday::Stereo> sound);

private:
    std::string scratch_name(std::string_view name) const;

    std::filesystem::path file_;
    Medium medium_;
    int frames_ = 0;
    benday::ScratchFolder scratch_;
    std::unique_ptr<command_line::Ffmpeg> ffmpeg_;
};

} // namespace oddjobs::film
