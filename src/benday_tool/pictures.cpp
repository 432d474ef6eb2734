#include "benday_tool/pictures.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "command_line/usage.hpp"
#include "command_line/video.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace benday::tool {
namespace {

std::vector<std::string> gif_words(ivec2 size, double frames_per_second, bool has_alpha,
                                   const std::filesystem::path& file) {
    std::vector<std::string> words =
        command_line::raw_video_words(size, frames_per_second, has_alpha);
    words.insert(words.end(), {"-vf", command_line::gif_filter, "file:" + file.string()});
    return words;
}

} // namespace

Image with_straight_alpha(Image picture) {
    for (Colour& pixel : picture.pixels) {
        const std::uint8_t alpha = pixel.alpha;
        pixel = to_colour(vec3{pixel.red, pixel.green, pixel.blue} / std::max<float>(alpha, 1));
        pixel.alpha = alpha;
    }
    return picture;
}

SpriteSheet::SpriteSheet(ivec2 cell, ivec2 grid)
    : cell_(cell), columns_(grid.x), image_{grid * cell} {
    if (std::max(image_.size.x, image_.size.y) > widest_image) {
        throw command_line::UsageError(fmt::format(
            "{0} by {1} pictures of this --size make a sheet of {2}x{3}, and the limit is {4}x{4}",
            grid.x, grid.y, image_.size.x, image_.size.y, widest_image));
    }
    image_.pixels.resize(static_cast<std::size_t>(image_.size.x) * image_.size.y);
}

void SpriteSheet::add(const Image& picture) {
    const ivec2 corner = ivec2{count_ % columns_, count_ / columns_} * cell_;
    BENDAY_ASSERT(picture.size == cell_ && corner.y < image_.size.y);
    ++count_;
    for (std::ptrdiff_t y = 0; y < cell_.y; ++y) {
        std::copy_n(picture.pixels.begin() + y * cell_.x, cell_.x,
                    image_.pixels.begin() + (corner.y + y) * image_.size.x + corner.x);
    }
}

std::string SpriteSheet::encode() const {
    return encode_png(image_);
}

ivec2 square_grid(int count) {
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    return {columns, (count + columns - 1) / columns};
}

GifLoop::GifLoop(ivec2 size, double frames_per_second, bool has_alpha)
    : ffmpeg_(gif_words(size, frames_per_second, has_alpha, scratch_.path() / "loop.gif"),
              scratch_.path() / "log") {}

void GifLoop::add(const Image& picture) {
    if (command_line::InterruptWatch::is_pending()) {
        throw Error("the GIF was interrupted");
    }
    ffmpeg_.feed(std::as_bytes(std::span(picture.pixels)));
}

std::string GifLoop::encode() {
    ffmpeg_.finish();
    return read_bytes(scratch_.path() / "loop.gif", std::numeric_limits<int>::max());
}

} // namespace benday::tool
