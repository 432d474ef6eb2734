#pragma once

#include <string_view>

namespace benday::sound {

/// An Ogg file less any tag after its last page. Throws an `Error` that names `file` unless the
/// pages are whole, match their checksums and make one stream. The decoder would pass over such
/// faults.
std::string_view checked_ogg_pages(std::string_view bytes, std::string_view file);

} // namespace benday::sound
