#include "oddjobs/screens/story/gif.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/error.hpp"

#include <gif_lib.h>

#include <array>
#include <memory>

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

/// Each frame has a palette of its own.
void put_frame(GifFileType* gif, const benday::Image& frame, int centiseconds) {
    constexpr int most_colours = 256;
    std::vector<GifByteType> red;
    std::vector<GifByteType> green;
    std::vector<GifByteType> blue;
    for (const benday::Colour pixel : frame.pixels) {
        red.push_back(pixel.red);
        green.push_back(pixel.green);
        blue.push_back(pixel.blue);
    }
    std::vector<GifByteType> indices(frame.pixels.size());
    std::array<GifColorType, most_colours> colours{};
    int count = most_colours;
    require_gif(GifQuantizeBuffer(frame.size.x, frame.size.y, &count, red.data(), green.data(),
                                  blue.data(), indices.data(), colours.data()));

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
