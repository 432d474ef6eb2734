#include "benday/ui/internal/print_cache.hpp"

#include <algorithm>
#include <utility>

namespace benday {
namespace {

/// Each pixel is the average of four.
ImageRef halved(const Image& image) {
    Image half{.size = (image.size + 1) / 2};
    for (int y = 0; y < half.size.y; ++y) {
        for (int x = 0; x < half.size.x; ++x) {
            const ivec2 next = glm::min(2 * ivec2{x, y} + 1, image.size - 1);
            half.pixels.push_back(mix(mix(image.at(2 * x, 2 * y), image.at(next.x, 2 * y), 0.5f),
                                      mix(image.at(2 * x, next.y), image.at(next.x, next.y), 0.5f),
                                      0.5f));
        }
    }
    return std::make_shared<const Image>(std::move(half));
}

} // namespace

void add_colour(Hasher& key, Colour colour) {
    key.add(colour.red, colour.green, colour.blue, colour.alpha);
}

PrintCache::PrintCache(const std::filesystem::path& icon_folder, const std::filesystem::path& font)
    : painter_(icon_folder, font) {}

void PrintCache::begin_frame(float pixels_per_unit) {
    if (pixels_per_unit != painter_.pixels_per_unit()) {
        painter_.set_pixels_per_unit(pixels_per_unit);
        prints_.clear();
        texts_.clear();
    }
    ++frame_;
    const auto is_stale = [&](const auto& entry) {
        return entry.second.last_frame + entry.second.frames_kept < frame_;
    };
    std::erase_if(prints_, is_stale);
    std::erase_if(texts_, is_stale);
}

const Print& PrintCache::find(const Hasher& key, const Paint& paint) {
    const std::uint64_t hash = key.result();
    auto found = prints_.find(hash);
    if (found == prints_.end()) {
        found = prints_.emplace(hash, Kept<Print>{paint(painter_)}).first;
    }
    found->second.last_frame = frame_;
    return found->second.item;
}

const Print& PrintCache::paper(const Hasher& key, const Paint& paint) {
    constexpr std::size_t many_pixels = 100'000;
    const Print& print = find(key, paint);
    if (print.image->pixels.size() > many_pixels) {
        prints_.at(key.result()).frames_kept = 10;
    }
    return print;
}

const PrintedText& PrintCache::text(std::string_view words, const Lettering& lettering) {
    Hasher key;
    key.add(words, lettering.size, lettering.outline, lettering.room, lettering.lines);
    add_colour(key, lettering.colour);
    const std::uint64_t hash = key.result();
    auto found = texts_.find(hash);
    if (found == texts_.end()) {
        found = texts_.emplace(hash, Kept<PrintedText>{print_text(words, lettering)}).first;
    }
    found->second.last_frame = frame_;
    return found->second.item;
}

PrintedText PrintCache::print_text(std::string_view words, const Lettering& lettering) {
    const bool has_digit = words.find_first_of("0123456789") != std::string_view::npos;
    const std::optional<Typeset> set =
        has_digit ? painter_.typeset(words, lettering) : std::nullopt;
    if (!set) {
        const Print whole = painter_.text(words, lettering);
        return {{whole}, whole.size, whole.is_faulty};
    }
    PrintedText printed{.size = set->size, .is_faulty = set->is_cut};
    for (const GlyphLayer layer : {GlyphLayer::outline, GlyphLayer::letter}) {
        for (const Glyph& each : set->glyphs) {
            if (layer == GlyphLayer::letter || lettering.outline > 0) {
                printed.pieces.push_back(glyph(each, set->lettering, layer));
                printed.pieces.back().extent.corner += each.at;
            }
        }
    }
    return printed;
}

Print PrintCache::glyph(const Glyph& glyph, const Lettering& lettering, GlyphLayer layer) {
    // A digit is wanted again only when some number next changes to it.
    constexpr int frames_kept = 10'000;
    Hasher key;
    key.add("glyph", glyph.font_name, glyph.index, lettering.size, lettering.outline,
            layer == GlyphLayer::outline);
    add_colour(key, lettering.colour);
    const Print& print =
        find(key, [&](const Painter& painter) { return painter.glyph(glyph, lettering, layer); });
    prints_.at(key.result()).frames_kept = frames_kept;
    return print;
}

ImageRef PrintCache::reduced(const ImageRef& image, float pixels) {
    const auto is_too_large = [&](const Image& each) {
        return static_cast<float>(std::max(each.size.x, each.size.y)) > 2 * std::max(pixels, 1.0f);
    };
    ImageRef result = image;
    while (is_too_large(*result)) {
        Hasher key;
        key.add("half", std::uint64_t{reinterpret_cast<std::uintptr_t>(result.get())});
        const Print& half =
            find(key, [&](const Painter& /*painter*/) { return Print{.image = halved(*result)}; });
        prints_.at(key.result()).source = std::exchange(result, half.image);
    }
    return result;
}

} // namespace benday
