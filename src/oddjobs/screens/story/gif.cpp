#include "oddjobs/screens/story/gif.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/error.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <unordered_map>

namespace oddjobs {
namespace {

void require_gif(int status) {
    if (status == GIF_ERROR) {
        throw benday::Error("the GIF could not be encoded");
    }
}

int append_bytes(GifFileType* gif, const GifByteType* bytes, int count) {
    auto& file = *static_cast<std::string*>(gif->UserData);
    file.insert(file.end(), bytes, bytes + count);
    return count;
}

void put_endless_loop(GifFileType* gif) {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    require_gif(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
    require_gif(EGifPutExtensionBlock(gif, application.size(), application.data()));
    require_gif(EGifPutExtensionBlock(gif, for_ever.size(), for_ever.data()));
    require_gif(EGifPutExtensionTrailer(gif));
}

using GifPalette = std::array<GifColorType, 256>;

GifByteType nearest_in(const GifPalette& colours, benday::Colour pixel) {
    const auto distance = [pixel](GifColorType colour) {
        const glm::ivec3 gap{colour.Red - pixel.red, colour.Green - pixel.green,
                             colour.Blue - pixel.blue};
        return gap.x * gap.x + gap.y * gap.y + gap.z * gap.z;
    };
    return static_cast<GifByteType>(std::ranges::min_element(colours, {}, distance) -
                                    colours.begin());
}

/// A step of k-means. giflib takes no heed of how common a colour is, so by its palette alone flat
/// areas come out dull, and flicker from frame to frame.
void refine(GifPalette& colours, std::vector<GifByteType>& indices, const benday::Image& frame) {
    std::array<glm::ivec4, std::tuple_size_v<GifPalette>> sums{};
    std::unordered_map<int, GifByteType> nearest;
    for (std::size_t index = 0; index < indices.size(); ++index) {
        const benday::Colour pixel = frame.pixels[index];
        const auto [found, is_new] =
            nearest.try_emplace((pixel.red / 4 * 64 + pixel.green / 4) * 64 + pixel.blue / 4);
        if (is_new) {
            found->second = nearest_in(colours, pixel);
        }
        indices[index] = found->second;
        sums.at(found->second) += glm::ivec4{pixel.red, pixel.green, pixel.blue, 1};
    }
    for (std::size_t index = 0; index < colours.size(); ++index) {
        if (const glm::ivec4 sum = sums.at(index); sum.w > 0) {
            const glm::vec<4, GifByteType> mean{sum / sum.w};
            colours.at(index) = {mean.x, mean.y, mean.z};
        }
    }
}

/// Each frame has a palette of its own.
void put_frame(GifFileType* gif, const benday::Image& frame, int centiseconds) {
    constexpr int most_colours = std::tuple_size_v<GifPalette>;
    std::vector<GifByteType> red;
    std::vector<GifByteType> green;
    std::vector<GifByteType> blue;
    for (const benday::Colour pixel : frame.pixels) {
        red.push_back(pixel.red);
        green.push_back(pixel.green);
        blue.push_back(pixel.blue);
    }
    std::vector<GifByteType> indices(frame.pixels.size());
    GifPalette colours{};
    int count = most_colours;
    require_gif(GifQuantizeBuffer(frame.size.x, frame.size.y, &count, red.data(), green.data(),
                                  blue.data(), indices.data(), colours.data()));

    refine(colours, indices, frame);
    refine(colours, indices, frame);

    const GraphicsControlBlock timing{.DelayTime = centiseconds,
                                      .TransparentColor = NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&timing, block.data());
    require_gif(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
    const ColorMapObject palette{
        .ColorCount = most_colours, .BitsPerPixel = 8, .Colors = colours.data()};
    require_gif(EGifPutImageDesc(gif, 0, 0, frame.size.x, frame.size.y, false, &palette));
    require_gif(EGifPutLine(gif, indices.data(), static_cast<int>(indices.size())));
}

} // namespace

std::string encode_gif(std::span<const benday::Image> frames, int centiseconds) {
    BENDAY_ASSERT(!frames.empty());
    std::string file;
    // Closing writes the file's end.
    const auto close = [](GifFileType* open) {
        EGifCloseFile(open, nullptr);
    };
    std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&file, append_bytes, nullptr),
                                                      close);
    require_gif(gif ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(gif.get(), true);
    require_gif(
        EGifPutScreenDesc(gif.get(), frames.front().size.x, frames.front().size.y, 8, 0, nullptr));
    put_endless_loop(gif.get());
    for (const benday::Image& frame : frames) {
        BENDAY_ASSERT(frame.size == frames.front().size);
        put_frame(gif.get(), frame, centiseconds);
    }
    gif.reset();
    return file;
}

} // namespace oddjobs
