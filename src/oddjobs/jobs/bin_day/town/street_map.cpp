#include "oddjobs/jobs/bin_day/town/street_map.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/core/spreadsheet.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/jobs/bin_day/town/street_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <utility>

namespace oddjobs::bin_day {
namespace {

using benday::Error;

constexpr std::string_view separators = ",;\t";

/// One letter for each tile. A spreadsheet puts separators between them, and leaves some empty.
std::string tiles_in(std::string_view line) {
    const std::size_t separator = line.find_first_of(separators);
    if (separator == std::string_view::npos) {
        return benday::upper_case(line);
    }
    std::string tiles;
    const benday::Rows cells = benday::parse_csv(line, line[separator]);
    for (const std::string& cell : cells.front()) {
        tiles += benday::trim(cell).empty() ? "." : benday::upper_case(benday::trim(cell));
    }
    return tiles;
}

constexpr std::array<std::string_view, 3> map_keys{"format", "name", "style"};
constexpr std::string_view tile_letters = "#D. ";
/// By `Mark`. In format 1 they may spell a title.
constexpr std::string_view mark_letters = "FBSHR";

/// Letters beyond ASCII count too.
bool is_word_letter(unsigned char letter) {
    return letter >= 128 || std::isalnum(letter) != 0;
}

/// "# Note: first try" is one. "#x#" and "#### main street" are rows with a slip in them.
bool is_comment(std::string_view line) {
    line = benday::trim(line);
    const std::string_view words = benday::trim(line.substr(1));
    return line.starts_with('#') && words.size() >= 2 && is_word_letter(words[0]) &&
           std::ranges::count_if(words, is_word_letter) > 2 * std::ranges::count(words, '#') + 1;
}

bool is_meant_as_row(const std::string& tiles) {
    const auto streets = std::ranges::count(tiles, '#');
    const auto others = std::ranges::count_if(
        tiles, [](char letter) { return tile_letters.find(letter) == std::string_view::npos; });
    return tiles.find("##") != std::string::npos ||
           (streets > 1 && streets + std::ranges::count(tiles, '.') > others);
}

class MapReader {
public:
    void read(std::string_view line) {
        refuse_error_values(line);
        const std::string tiles = tiles_in(line);
        const std::size_t stray = tiles.find_first_not_of(
            std::string(tile_letters).append(has_marks_ ? mark_letters : ""));
        const bool has_colon = line.find(':') != std::string_view::npos;
        if (stray == std::string::npos) {
            read_row(tiles);
        } else if (read_key(line)) {
            return;
        } else if (is_comment(line) || ((row_ == 0 || has_colon) && !is_meant_as_row(tiles))) {
            remarks.append(line).append("\n");
        } else {
            throw Error(fmt::format(
                "tile {} of this row must be # for a street, D for the depot or . for neither{}",
                stray + 1,
                has_marks_ ? ", or else F, B, S, H or R for a mark"
                           : ". Marks need the line format=2 above the rows"));
        }
    }

    StreetMap map;
    std::string remarks;

private:
    static void refuse_error_values(std::string_view line) {
        for (const std::string_view cell : benday::split(line, separators)) {
            if (benday::is_error_value(cell)) {
                throw Error(fmt::format("{} is what a spreadsheet shows for a broken formula",
                                        benday::excerpt(cell)));
            }
        }
    }

    /// Returns whether the line is meant as a key. A title may have a colon too.
    bool read_key(std::string_view line) {
        const std::size_t sign = line.find_first_of("=:");
        if (sign == std::string_view::npos) {
            return false;
        }
        const std::string_view key = benday::trim(line.substr(0, sign));
        const std::string_view padded = line.substr(sign + 1);
        const std::string_view value =
            benday::trim(padded.substr(0, padded.find_last_not_of(separators) + 1));
        if (has_marks_ && benday::lower_case(key) == "twist") {
            map.twist = benday::lower_case(value);
            return true;
        }
        const bool is_one_word = !key.empty() && std::ranges::all_of(key, is_word_letter);
        const bool is_setting = line[sign] == '=' || benday::find_name(style_names, value);
        if (!benday::find_name(map_keys, key) && !(is_one_word && is_setting)) {
            return false;
        }
        const std::string_view known = map_keys.at(benday::require_name("the key", key, map_keys));
        if (known == "name") {
            map.name = value;
        } else if (known == "style") {
            map.style = static_cast<Place>(benday::require_name(known, value, style_names));
        } else if (benday::require_int(known, value, 1, 1'000'000) > map_format) {
            throw Error("the map is from a newer version of the game");
        } else {
            has_marks_ = benday::require_int(known, value, 1, map_format) > 1;
        }
        return true;
    }

    void read_row(const std::string& tiles) {
        for (int column = 0; column < std::ssize(tiles); ++column) {
            if (tiles[column] == '.' || tiles[column] == ' ') {
                continue;
            }
            if (column >= widest_map || row_ >= widest_map) {
                throw Error(fmt::format("a map has at most {0} rows of {0} tiles", widest_map));
            }
            if (tiles[column] == 'D' && std::exchange(map.depot, Tile{column, row_})) {
                throw Error("this is a second depot, and a map has one");
            }
            map.set_road({column, row_}, true);
            if (const std::size_t mark = mark_letters.find(tiles[column]);
                mark != std::string_view::npos) {
                read_mark({column, row_}, static_cast<Mark>(mark));
            }
        }
        ++row_;
    }

    void read_mark(Tile tile, Mark mark) {
        if (mark == Mark::finish && std::ranges::count(map.marks, mark, &MarkedTile::mark) > 0) {
            throw Error("this is a second finish, and a map has one");
        }
        map.set_mark(tile, mark);
    }

    int row_ = 0;
    bool has_marks_ = false; ///< Whether its format allows them.
};

MapReader read_lines(std::string_view text, std::string_view file) {
    MapReader reader;
    const std::size_t rows_size = benday::split_separator_line(text, file).rows.size();
    for (const std::string_view line :
         benday::split(text.substr(text.size() - rows_size), "\r\n")) {
        try {
            if (!benday::trim(line).empty()) {
                reader.read(line);
            }
        } catch (const Error& problem) {
            const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
            const auto above =
                std::count(text.begin(), text.begin() + (line.data() - text.data()), line_end);
            throw Error(file, static_cast<int>(above) + 1, problem.what());
        }
    }
    return reader;
}

} // namespace

RoadGrid StreetMap::roads() const {
    return {rows, tile_size};
}

void StreetMap::set_road(Tile tile, bool is_road) {
    rows.at(tile.y).at(tile.x) = is_road ? '#' : '.';
    if (!is_road) {
        depot = depot == tile ? std::nullopt : depot;
        std::erase_if(marks, [&](const MarkedTile& each) { return each.tile == tile; });
    }
}

void StreetMap::set_depot(Tile tile) {
    set_road(tile, false);
    set_road(tile, true);
    depot = tile;
}

void StreetMap::set_mark(Tile tile, Mark mark) {
    set_road(tile, false);
    set_road(tile, true);
    std::erase_if(
        marks, [&](const MarkedTile& each) { return mark == Mark::finish && each.mark == mark; });
    marks.push_back({tile, mark});
    std::ranges::sort(marks, {},
                      [](const MarkedTile& each) { return std::pair(each.tile.y, each.tile.x); });
}

StreetMap parse_map(std::string_view text, std::string_view file) {
    return read_lines(text, file).map;
}

StreetMap read_map(const std::filesystem::path& file) {
    return parse_map(benday::read_text(file, largest_map_file), file.string());
}

void write_map(const std::filesystem::path& file, const StreetMap& map) {
    std::string remarks;
    if (std::error_code missing; std::filesystem::exists(file, missing)) {
        remarks = read_lines(benday::read_text(file, largest_map_file), file.string()).remarks;
    }
    benday::write_file(file, remarks + format_map(map));
}

std::string format_map(const StreetMap& map) {
    std::string name = map.name;
    std::ranges::replace_if(
        name, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    std::string text = fmt::format("format={}\nname={}\nstyle={}\n",
                                   map.marks.empty() && map.twist.empty() ? 1 : map_format, name,
                                   style_names.at(static_cast<std::size_t>(map.style)));
    text += map.twist.empty() ? "" : "twist=" + map.twist + "\n";
    Tile last{};
    for (const Tile tile : map.roads().road_tiles()) {
        last = glm::max(last, tile);
    }
    for (int row = 0; row <= last.y; ++row) {
        std::string tiles = map.rows[row].substr(0, last.x + 1);
        if (map.depot && map.depot->y == row) {
            tiles[map.depot->x] = 'D';
        }
        for (const auto& [tile, mark] : map.marks) {
            if (tile.y == row) {
                tiles[tile.x] = mark_letters[static_cast<std::size_t>(mark)];
            }
        }
        text += tiles + "\n";
    }
    return text;
}

Town make_town(const std::string& seed, const StreetMap& map) {
    RoadGrid roads(Tile{widest_map + 2 * outskirts}, tile_size);
    for (const Tile tile : map.roads().road_tiles()) {
        roads.set_road(tile + outskirts, true);
    }
    Town town = build_town(seed, map.style, std::move(roads));
    if (map.depot) {
        town.depot = *map.depot + outskirts;
    }
    for (const auto& [tile, mark] : map.marks) {
        town.marks.push_back({tile + outskirts, mark});
    }
    if (const std::optional<Tile> finish = town.finish()) {
        town.plots[town.roads.index_of(*finish)].cars.clear();
    }
    return town;
}

} // namespace oddjobs::bin_day
