#include "oddjobs/jobs/bag_drop/editor/puzzle_code.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/jobs/bag_drop/board/board.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet_text.hpp"

#include <fmt/core.h>
#include <glib.h>
#include <zstd.h>

#include <memory>

namespace oddjobs::bag_drop {
namespace {

constexpr std::string_view code_start = "BAG1[";
constexpr char code_end = ']';

/// With a checksum, so that a mistyped code is refused.
std::string compressed(const std::string& text) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                       ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 19);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string bytes(ZSTD_compressBound(text.size()), '\0');
    bytes.resize(
        ZSTD_compress2(context.get(), bytes.data(), bytes.size(), text.data(), text.size()));
    return bytes;
}

} // namespace

std::string code_of(const Sheet& sheet) {
    const Sheet plain{.name = sheet.name,
                      .bags = sheet.bags,
                      .pieces = sheet.pieces,
                      .open = sheet.open,
                      .tray = sheet.tray};
    const std::string bytes = compressed(format_sheet(plain));
    const std::vector<guchar> data(bytes.begin(), bytes.end());
    const std::unique_ptr<gchar, decltype(&g_free)> letters(
        g_base64_encode(data.data(), data.size()), g_free);
    return fmt::format("{}{}{}", code_start, letters.get(), code_end);
}

Sheet sheet_of_code(std::string_view text) {
    const std::size_t start = benday::upper_case(text).find(code_start);
    if (start == std::string::npos) {
        throw benday::Error(
            fmt::format("a puzzle's code starts with {}, and this has none", code_start));
    }
    const std::string_view rest = text.substr(start + code_start.size());
    const std::string letters(rest.substr(0, rest.find(code_end)));
    gsize size = 0;
    const std::unique_ptr<guchar, decltype(&g_free)> bytes(g_base64_decode(letters.c_str(), &size),
                                                           g_free);
    std::string rows(largest_sheet, '\0');
    const std::size_t length = ZSTD_decompress(rows.data(), rows.size(), bytes.get(), size);
    if (ZSTD_isError(length) != 0 || length == 0 || !benday::is_utf8({rows.data(), length})) {
        throw benday::Error(fmt::format(
            "the code is cut short or mistyped. Copy all of it, as far as the {}", code_end));
    }
    rows.resize(length);
    return Board(parse_sheet(rows, "the code"), "the code").sheet();
}

} // namespace oddjobs::bag_drop
