#pragma once

#include "benday/core/hash.hpp"
#include "benday/ui/internal/painter.hpp"

#include <functional>
#include <unordered_map>

namespace benday {

/// A text, as the images that show it.
struct PrintedText {
    std::vector<Print> pieces; ///< Their extents are measured from the text's top left corner.
    vec2 size{};
    bool is_faulty = false;
};

void add_colour(Hasher& key, Colour colour);

/// What has been painted lately, by a hash of what it shows.
class PrintCache {
public:
    PrintCache(const std::filesystem::path& icon_folder, const std::filesystem::path& font);

    /// Lets go of what has not been used for a while, or was painted for another resolution.
    void begin_frame(float pixels_per_unit);

    using Paint = std::function<Print(const Painter&)>;

    const Print& find(const Hasher& key, const Paint& paint);

    /// Large paper holds most of the memory and is quick to paint again, so it is let go soon.
    const Print& paper(const Hasher& key, const Paint& paint);

    /// A text with a digit in it is likely to change. It is put together from glyphs, each of which
    /// is painted only once. Any other is one image.
    const PrintedText& text(std::string_view words, const Lettering& lettering);

    /// Filtering reads two pixels each way, so a picture that shrinks by more would sparkle.
    ImageRef reduced(const ImageRef& image, float pixels);

private:
    template <typename Item>
    struct Kept {
        Item item;
        int last_frame = 0;
        int frames_kept = 600;
        ImageRef source; ///< Of a reduced picture, so that no other takes its address.
    };

    PrintedText print_text(std::string_view words, const Lettering& lettering);
    Print glyph(const Glyph& glyph, const Lettering& lettering, GlyphLayer layer);

    Painter painter_;
    std::unordered_map<std::uint64_t, Kept<Print>> prints_;
    std::unordered_map<std::uint64_t, Kept<PrintedText>> texts_;
    int frame_ = 0;
};

} // namespace benday
