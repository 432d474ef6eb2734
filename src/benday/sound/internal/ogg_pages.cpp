#include "benday/sound/internal/ogg_pages.hpp"

#include "benday/core/error.hpp"

#include <fmt/core.h>
#include <ogg/ogg.h>

#include <algorithm>
#include <memory>

namespace benday::sound {

std::string_view checked_ogg_pages(std::string_view bytes, std::string_view file) {
    ogg_sync_state state{};
    ogg_sync_init(&state);
    const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> owner(&state, ogg_sync_clear);
    std::ranges::copy(bytes, ogg_sync_buffer(&state, std::ssize(bytes)));
    ogg_sync_wrote(&state, std::ssize(bytes));

    std::size_t place = 0;
    bool has_ended = false;
    while (place < bytes.size() && (!has_ended || bytes.substr(place).starts_with("OggS"))) {
        ogg_page page{};
        const long size = ogg_sync_pageseek(&state, &page);
        if (size <= 0) {
            throw Error(file, size == 0 ? "is cut short"
                                        : fmt::format("is damaged, in the page at byte {}", place));
        }
        if (place > 0 && ogg_page_bos(&page) != 0) {
            throw Error(file, "holds more than one stream; save its sound alone");
        }
        has_ended = ogg_page_eos(&page) != 0;
        place += size;
    }
    return bytes.substr(0, place);
}

} // namespace benday::sound
