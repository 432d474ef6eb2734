#pragma once

#include <pango/pango.h>

#include <filesystem>
#include <memory>

namespace benday {

/// A font that is not installed, in a font map of its own that also has the system's fonts.
class FontFile {
public:
    /// Its name in that map, whatever the file calls it. It counts as bold and upright there.
    static constexpr const char* family = "benday font file";

    /// Throws `Error` if the file is missing or damaged, or is no TrueType or OpenType font.
    explicit FontFile(const std::filesystem::path& file);

    PangoFontMap* map() const;

private:
    std::unique_ptr<PangoFontMap, decltype(&g_object_unref)> map_;
};

} // namespace benday
