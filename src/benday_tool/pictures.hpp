#pragma once

#include "benday/assets/image.hpp"
#include "benday/core/scratch_folder.hpp"
#include "command_line/posix_ffmpeg.hpp"
#include "command_line/posix_interrupts.hpp"

namespace benday::tool {

/// The renderer's colours are multiplied by their alpha, and a file's are not.
Image with_straight_alpha(Image picture);

/// Pictures of one size, in reading order.
class SpriteSheet {
public:
    /// Throws `UsageError` if it would be too large.
    SpriteSheet(ivec2 cell, ivec2 grid);

    void add(const Image& picture);
    std::string encode() const;

private:
    ivec2 cell_;
    int columns_;
    int count_ = 0;
    Image image_;
};

/// The grid that holds so many cells and is nearest to a square.
ivec2 square_grid(int count);

/// A looping GIF, made by ffmpeg. These throw `Error` if that is missing or fails.
class GifLoop {
public:
    GifLoop(ivec2 size, double frames_per_second, bool has_alpha);

    void add(const Image& picture);
    std::string encode();

private:
    command_line::InterruptWatch interrupts_; ///< So that the folder goes before the program does.
    ScratchFolder scratch_;
    command_line::Ffmpeg ffmpeg_;
};

} // namespace benday::tool
