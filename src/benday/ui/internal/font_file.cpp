#include "benday/ui/internal/font_file.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"

#include <fmt/core.h>
#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

namespace benday {
namespace {

/// Beyond the end there are zeros.
std::uint64_t big_endian_at(std::string_view bytes, std::uint64_t place, std::uint64_t size) {
    std::uint64_t number = 0;
    for (std::uint64_t index = place; index < place + size; ++index) {
        number =
            number << 8U | (index < bytes.size() ? static_cast<std::uint8_t>(bytes[index]) : 0U);
    }
    return number;
}

/// FreeType passes over a table that reaches beyond the file's end, and then draws blanks.
bool has_whole_tables(std::string_view bytes) {
    const std::uint64_t directory = bytes.starts_with("ttcf") ? big_endian_at(bytes, 12, 4) : 0;
    const std::uint64_t tables = big_endian_at(bytes, directory + 4, 2);
    for (std::uint64_t table = 0; table < tables; ++table) {
        const std::uint64_t record = directory + 12 + 16 * table;
        const std::uint64_t end =
            big_endian_at(bytes, record + 8, 4) + big_endian_at(bytes, record + 12, 4);
        if (std::max(record + 16, end) > bytes.size()) {
            return false;
        }
    }
    return true;
}

void require_outlines(std::string_view bytes, std::string_view file) {
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    // The face goes with the library.
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner(library,
                                                                             FT_Done_FreeType);
    FT_Face face = nullptr;
    if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), 0, &face) != 0) {
        throw Error(file, "the font is damaged");
    }
    if (!FT_IS_SCALABLE(face)) {
        throw Error(file, "the font has no outlines");
    }
    for (FT_Long glyph = 0; glyph < face->num_glyphs; ++glyph) {
        if (FT_Load_Glyph(face, static_cast<FT_UInt>(glyph), FT_LOAD_NO_SCALE) != 0) {
            throw Error(file, fmt::format("the font is damaged, at glyph {}", glyph));
        }
    }
}

/// Pango would fall back to another font without a word.
void require_usable_font(const std::filesystem::path& file) {
    using namespace std::string_view_literals;
    constexpr std::array signatures{"\0\1\0\0"sv, "true"sv, "OTTO"sv, "ttcf"sv};
    const std::string bytes = read_bytes(file, 100 * megabyte);
    if (std::ranges::count(signatures, bytes.substr(0, 4)) == 0) {
        throw Error(file.string(), "is no TrueType or OpenType font");
    }
    if (!has_whole_tables(bytes)) {
        throw Error(file.string(), "the font is cut short");
    }
    require_outlines(bytes, file.string());
}

/// A variable font lists a range of weights too, which is never the nearest.
int distance_from_regular(const FcPattern* face) {
    int weight = 2 * FC_WEIGHT_EXTRABLACK;
    int slant = FC_SLANT_ROMAN;
    int width = FC_WIDTH_NORMAL;
    FcPatternGetInteger(face, FC_WEIGHT, 0, &weight);
    FcPatternGetInteger(face, FC_SLANT, 0, &slant);
    FcPatternGetInteger(face, FC_WIDTH, 0, &width);
    return std::abs(weight - FC_WEIGHT_REGULAR) + slant + std::abs(width - FC_WIDTH_NORMAL);
}

/// Under these names no installed font competes with it, and nothing emboldens it.
void rename_face(FcPattern* face) {
    for (const char* property : {FC_FAMILY, FC_FAMILYLANG, FC_WEIGHT, FC_SLANT}) {
        FcPatternDel(face, property);
    }
    FcPatternAddString(face, FC_FAMILY, reinterpret_cast<const FcChar8*>(FontFile::family));
    FcPatternAddInteger(face, FC_WEIGHT, FC_WEIGHT_BOLD);
    FcPatternAddInteger(face, FC_SLANT, FC_SLANT_ROMAN);
}

} // namespace

FontFile::FontFile(const std::filesystem::path& file)
    : map_(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT), g_object_unref) {
    require_usable_font(file);
    const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(),
                                                                       FcConfigDestroy);
    const std::string path = std::filesystem::absolute(file).string();
    if (!map_ || !config ||
        FcConfigAppFontAddFile(config.get(), reinterpret_cast<const FcChar8*>(path.c_str())) ==
            FcFalse) {
        throw Error(file.string(), "the font cannot be loaded");
    }
    const FcFontSet* added = FcConfigGetFonts(config.get(), FcSetApplication);
    rename_face(std::ranges::min(std::span(added->fonts, added->nfont), {}, distance_from_regular));
    pango_fc_font_map_set_config(reinterpret_cast<PangoFcFontMap*>(map_.get()), config.get());
}

PangoFontMap* FontFile::map() const {
    return map_.get();
}

} // namespace benday
