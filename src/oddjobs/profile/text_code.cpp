#include "oddjobs/profile/text_code.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>
#include <glib.h>
#include <zstd.h>

#include <memory>
#include <vector>

namespace oddjobs {
namespace {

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

std::string TextCode::pack(const std::string& text) const {
    const std::string bytes = compressed(text);
    const std::vector<guchar> data(bytes.begin(), bytes.end());
    const std::unique_ptr<gchar, decltype(&g_free)> letters(
        g_base64_encode(data.data(), data.size()), g_free);
    return fmt::format("{}{}{}", start, letters.get(), code_end);
}

std::string TextCode::unpack(std::string_view pasted) const {
    const std::size_t found = benday::upper_case(pasted).find(start);
    if (found == std::string::npos) {
        throw benday::Error(
            fmt::format("a {}'s code starts with {}, and this has none", kind, start));
    }
    const std::string_view rest = pasted.substr(found + start.size());
    const std::string letters(rest.substr(0, rest.find(code_end)));
    gsize size = 0;
    const std::unique_ptr<guchar, decltype(&g_free)> bytes(g_base64_decode(letters.c_str(), &size),
                                                           g_free);
    std::string text(most_bytes, '\0');
    const std::size_t length = ZSTD_decompress(text.data(), text.size(), bytes.get(), size);
    if (ZSTD_isError(length) != 0 || length == 0 || !benday::is_utf8({text.data(), length})) {
        throw benday::Error(fmt::format(
            "the code is cut short or mistyped. Copy all of it, as far as the {}", code_end));
    }
    text.resize(length);
    return text;
}

} // namespace oddjobs
