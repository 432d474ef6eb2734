#include "oddjobs/screens/gallery.hpp"

#include "benday/core/files.hpp"
#include "oddjobs/cli/commands.hpp"

namespace oddjobs::cli {

using benday::Report;

Output gallery(const Arguments& arguments) {
    const std::vector<std::string_view> names = effect_names();
    if (arguments.subject.empty() && !arguments.shot) {
        return Report::Fields{{"effects", Report::List(names.begin(), names.end())}};
    }
    const int effect = arguments.effect();
    if (!arguments.shot) {
        throw UsageError("--shot must name the file for the effect's picture");
    }
    benday::require_writable(*arguments.shot);

    const Folders folders = arguments.folders();
    const benday::Locale locale = arguments.locale();
    Stage stage(folders, locale, arguments.stage_settings(true));
    const EffectPictures pictures = show_effect(stage, folders, effect);
    benday::write_file(*arguments.shot, encode_png(arguments.off ? pictures.off : pictures.on));
    return Report::Fields{{"effect", names[effect]}, {"on", !arguments.off}};
}

} // namespace oddjobs::cli
