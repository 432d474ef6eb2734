#include "oddjobs/jobs/bin_day/editor/own_maps.hpp"

#include "oddjobs/jobs/bin_day/bin_day.hpp"
#include "oddjobs/jobs/bin_day/editor/road_board.hpp"
#include "oddjobs/profile/folders.hpp"
#include "oddjobs/profile/text_code.hpp"

namespace oddjobs::bin_day {
namespace {

constexpr std::string_view maps_folder = "maps";
constexpr TextCode map_code{"MAP1[", "map", largest_map_file};

OwnFiles::Listing list_map(const std::filesystem::path& file) {
    try {
        const StreetMap map = read_map(file);
        return {map.name.empty() ? file.stem().string() : map.name,
                [map](benday::Canvas& canvas, const Rect& area) {
                    draw_thumbnail(canvas, map, area);
                }};
    } catch (const benday::Error&) {
        return {file.filename().string(), [](benday::Canvas& canvas, const Rect& area) {
                    canvas.icon("question", area.centre(), area.size.y);
                }};
    }
}

void keep_map_code(const Folders& folders, std::string_view pasted) {
    const StreetMap map = map_of_code(pasted);
    write_map(new_map_file(folders, map), map);
}

} // namespace

OwnFiles own_maps() {
    return {maps_folder, map_endings, list_map, keep_map_code};
}

std::filesystem::path new_map_file(const Folders& folders, const StreetMap& map) {
    return new_own_file(folders.profile / maps_folder, map.name, ".map", "town");
}

std::string code_of(const StreetMap& map) {
    return map_code.pack(format_map(map));
}

StreetMap map_of_code(std::string_view pasted) {
    StreetMap map = parse_map(map_code.unpack(pasted), "the code");
    check_twist(map, "the code");
    return map;
}

} // namespace oddjobs::bin_day
