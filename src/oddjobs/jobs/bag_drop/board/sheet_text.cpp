#include "oddjobs/jobs/bag_drop/board/sheet_text.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Cell;
using benday::Error;
using benday::Rows;

/// Pasted text brings no-break spaces, Japanese typing wide ones, and a cell may have line breaks.
std::string with_plain_spaces(std::string_view cell) {
    constexpr std::array<std::string_view, 4> spaces{"\xC2\xA0", "\xE3\x80\x80", "\n", "\r"};
    std::string plain;
    while (!cell.empty()) {
        const auto* space = std::ranges::find_if(
            spaces, [&](std::string_view bytes) { return cell.starts_with(bytes); });
        plain += space == spaces.end() ? cell.front() : ' ';
        cell.remove_prefix(space == spaces.end() ? 1 : space->size());
    }
    return std::string(benday::trim(plain));
}

/// What follows "LABEL:" in a cell.
std::optional<std::string> value_of(std::string_view label, std::string_view cell) {
    const std::size_t colon = cell.find(':');
    if (colon == std::string_view::npos ||
        benday::lower_case(with_plain_spaces(cell.substr(0, colon))) != label) {
        return std::nullopt;
    }
    return with_plain_spaces(cell.substr(colon + 1));
}

std::vector<Cell> cells_labelled(std::string_view label, const Rows& rows) {
    std::vector<Cell> cells;
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < std::ssize(rows[row]); ++column) {
            if (value_of(label, rows[row][column])) {
                cells.push_back({column, row});
            }
        }
    }
    return cells;
}

/// Empty if anything in the text is no colour's letter, or the 2 that may follow one.
std::optional<std::vector<Booking>> parse_bags(std::string_view text) {
    std::vector<Booking> bags;
    bool follows_letter = false;
    for (const char letter : text) {
        const std::optional<Hue> hue = hue_of(letter);
        if (hue) {
            bags.push_back({*hue});
        } else if (letter == '2' && follows_letter) {
            bags.back().feeder = 1;
        } else if (letter != ' ' && letter != '\t' && letter != ',' && letter != ';') {
            return std::nullopt;
        }
        follows_letter = hue.has_value();
    }
    return bags;
}

/// How many bags a cell beside the bags' own might be. One with a 2 is a cell's name, as in B2.
std::size_t stray_bags_in(std::string_view cell) {
    const std::optional<std::vector<Booking>> bags = parse_bags(cell);
    return bags && cell.find('2') == std::string_view::npos ? bags->size() : 0;
}

/// How much of the text reads as a level with that separator.
int sense_in(const Rows& rows) {
    int sense = 0;
    for (const std::vector<std::string>& row : rows) {
        for (const std::string& cell : row) {
            const std::optional<std::string> bags = value_of("bags", cell);
            sense += parse_piece(cell) || (bags && parse_bags(*bags)) ? 1 : 0;
        }
    }
    return sense;
}

class SheetReader {
public:
    SheetReader(std::string_view text, std::string_view file) : text_(text), file_(file) {
        int most_sense = -1;
        for (const char separator : benday::cell_separators) {
            Rows rows = benday::parse_csv(text, separator);
            const int sense = sense_in(rows);
            if (sense > most_sense) {
                most_sense = sense;
                rows_ = std::move(rows);
                sheet_.separator = separator;
            }
        }
    }

    Sheet read() {
        const Cell bags = find_bags();
        read_bags(bags);
        sheet_.head.assign(rows_.begin(), rows_.begin() + bags.row + 1);
        const std::vector<Cell> names = cells_labelled("name", sheet_.head);
        if (!names.empty()) {
            read_name(names.front());
        }
        for (int row = bags.row + 1; row < std::ssize(rows_); ++row) {
            for (int column = 0; column < std::ssize(rows_[row]); ++column) {
                read_tile({column, row}, {column, row - bags.row - 1});
            }
        }
        if (!sheet_.open.empty()) {
            read_tray();
        }
        return std::move(sheet_);
    }

private:
    Error error_at(Cell cell, std::string_view cause) const {
        return Error(file_, fmt::format("cell {}: {}", cell_name(cell), cause));
    }

    std::string value_at(std::string_view label, Cell cell) const {
        return value_of(label, rows_[cell.row][cell.column]).value_or("");
    }

    /// A title may start with "Bags:" too, so a cell that goes on with colours comes first.
    Cell find_bags() const {
        const std::vector<Cell> labelled = cells_labelled("bags", rows_);
        if (labelled.empty()) {
            refuse_open_quote();
            throw Error(file_, "no cell gives the bags. Put one such as 'bags: R B R Y' in the row "
                               "above the board");
        }
        std::vector<Cell> lists = labelled;
        std::erase_if(lists, [&](Cell cell) { return !parse_bags(value_at("bags", cell)); });
        if (lists.size() > 1) {
            throw error_at(lists[1], fmt::format("the bags are given in {} already, and a sheet "
                                                 "holds one level",
                                                 cell_name(lists[0])));
        }
        return lists.empty() ? labelled.back() : lists.front();
    }

    void refuse_open_quote() const {
        if (rows_.empty() || rows_.back().empty() ||
            rows_.back().back().find('\n') == std::string::npos) {
            return;
        }
        throw error_at(
            {static_cast<int>(rows_.back().size()) - 1, static_cast<int>(rows_.size()) - 1},
            "a quotation mark opens here and never closes, so the rest of the file is one cell");
    }

    /// In a typed file, the separator in "Left, right" or "1,000" is part of the name. In a
    /// spreadsheet, the name may stand in the cell after its label.
    void read_name(Cell cell) {
        constexpr std::size_t most_cells = 100;
        std::vector<std::string>& row = sheet_.head[cell.row];
        std::string& name = row[cell.column];
        while (cell.column + 1 < std::ssize(row) && row.size() <= most_cells) {
            const std::string& next = row[cell.column + 1];
            const std::optional<std::string> joint = joint_between(name, next);
            if (!joint) {
                break;
            }
            name += *joint + next;
            row.erase(row.begin() + cell.column + 1);
        }
        sheet_.name = value_of("name", name).value_or("");
    }

    /// Empty if the next cell is no part of the name.
    std::optional<std::string> joint_between(const std::string& name,
                                             const std::string& next) const {
        if (next.empty() || value_of("bags", next) || value_of("tray", next)) {
            return std::nullopt;
        }
        if (value_of("name", name) == "") {
            return " ";
        }
        const std::string separator(1, sheet_.separator);
        const bool is_thousands = separator == "," &&
                                  benday::parse_int(name.substr(name.size() - 1)) &&
                                  next.size() >= 3 && benday::parse_int(next.substr(0, 3));
        const std::string joint = is_thousands ? separator : separator + " ";
        const bool is_typed_so = text_.find(name + joint + next) != std::string_view::npos;
        return is_typed_so ? std::optional(joint) : std::nullopt;
    }

    void read_bags(Cell cell) {
        const std::string text = value_at("bags", cell);
        const std::optional<std::vector<Booking>> bags = parse_bags(text);
        if (!bags) {
            throw error_at(cell, fmt::format("the bags must each be one of R G B Y P O, not {}",
                                             benday::excerpt(text)));
        }
        if (std::ssize(*bags) > most_bags) {
            throw error_at(
                cell, fmt::format("{} bags are over the limit of {}", bags->size(), most_bags));
        }
        const std::vector<std::string>& row = rows_[cell.row];
        if (cell.column + 1 < std::ssize(row)) {
            const std::size_t more = stray_bags_in(row[cell.column + 1]);
            if (more == 1 || (more > 0 && bags->empty())) {
                throw error_at({cell.column + 1, cell.row},
                               fmt::format("this may be a bag or a remark. Put all the bags in {}, "
                                           "with spaces between them",
                                           cell_name(cell)));
            }
        }
        sheet_.bags = *bags;
    }

    void read_tile(Cell cell, Tile tile) {
        const std::string& written = rows_[cell.row][cell.column];
        const std::string text = with_plain_spaces(written);
        if (text.empty()) {
            return;
        }
        if (text.starts_with('#')) {
            sheet_.notes[tile] = written;
            return;
        }
        const bool is_open = text.starts_with('.');
        const std::string_view words = benday::trim(std::string_view(text).substr(is_open ? 1 : 0));
        const std::optional<Piece> piece = words.empty() ? Piece{} : parse_piece(words);
        if (!piece) {
            throw error_at(cell, explain_bad_piece(words));
        }
        if (std::max(tile.x, tile.y) >= longest_side) {
            throw error_at(
                cell, fmt::format("this lies beyond the limit of {0} x {0} tiles", longest_side));
        }
        sheet_.put(tile, *piece);
        if (is_open) {
            sheet_.open.insert(tile);
        }
    }

    /// A list that is typed with commas spills into the next cells. With no list, the tray holds
    /// just what the answer uses.
    void read_tray() {
        const std::vector<Cell> cells = cells_labelled("tray", sheet_.head);
        if (cells.empty()) {
            sheet_.tray = sheet_.laid_parts();
            return;
        }
        const Cell cell = cells.front();
        if (cells.size() > 1) {
            throw error_at(cells[1],
                           fmt::format("the tray is given in {} already", cell_name(cell)));
        }
        std::vector<std::string>& row = sheet_.head[cell.row];
        const auto first = row.begin() + cell.column;
        const auto last = std::find_if_not(first + 1, row.end(), [](const std::string& next) {
            return starts_part(with_plain_spaces(next));
        });
        std::for_each(first + 1, last, [&](const std::string& next) { *first += " " + next; });
        try {
            sheet_.tray = parse_tray(value_of("tray", *first).value_or(""));
        } catch (const Error& problem) {
            throw error_at(cell, problem.what());
        }
        row.erase(first + 1, last);
    }

    std::string_view text_;
    std::string_view file_;
    Rows rows_;
    Sheet sheet_;
};

void put(Rows& rows, Cell cell, std::string text) {
    rows.resize(std::max<std::size_t>(rows.size(), cell.row + 1));
    std::vector<std::string>& row = rows[cell.row];
    row.resize(std::max<std::size_t>(row.size(), cell.column + 1));
    row[cell.column] = std::move(text);
}

void put_labelled(Rows& rows, const std::string& label, const std::string& value) {
    const std::string text(benday::trim(label + ": " + value));
    const std::vector<Cell> cells = cells_labelled(label, rows);
    if (!cells.empty()) {
        put(rows, cells.front(), text);
    } else if (!value.empty()) {
        // A new row would rename every cell of the board, which its notes may refer to.
        rows.back().push_back(text);
    }
}

Rows head_of(const Sheet& sheet) {
    Rows rows = sheet.head;
    put_labelled(rows, "name", sheet.name);
    if (!sheet.open.empty()) {
        put_labelled(rows, "tray", format_tray(sheet.tray));
    }
    for (std::string& cell : rows.back()) {
        const std::optional<std::string> bags = value_of("bags", cell);
        if (bags && parse_bags(*bags)) {
            cell = benday::trim("bags: " + format_bags(sheet.bags));
        }
    }
    return rows;
}

/// For cells that read as remarks, but were most likely a tile or a bag.
void refuse_lost_cells(const Sheet& sheet, const std::string& file) {
    const auto refuse_error_value = [&](const std::string& cell, const std::string& text) {
        if (benday::is_error_value(text)) {
            throw Error(file, fmt::format("cell {}: {} is what a spreadsheet shows for a broken "
                                          "formula. Type the cell again, or clear it",
                                          cell, benday::excerpt(text)));
        }
    };
    const std::vector<std::string>& bags_row = sheet.head.back();
    for (int column = 0; column < std::ssize(bags_row); ++column) {
        const std::string cell = sheet.name_of({column, -1});
        refuse_error_value(cell, bags_row[column]);
        if (stray_bags_in(bags_row[column]) == 1) {
            throw Error(file,
                        fmt::format("cell {}: this may be a bag or a remark. Put all the bags "
                                    "in one cell, with spaces between them",
                                    cell));
        }
    }
    for (const auto& [tile, note] : sheet.notes) {
        refuse_error_value(sheet.name_of(tile), note);
    }
}

} // namespace

Sheet parse_sheet(std::string_view text, std::string_view file) {
    text = benday::without_byte_order_mark(text);
    if (text.size() > largest_sheet) {
        throw Error(file, fmt::format("is over the limit of {} bytes", largest_sheet));
    }
    return SheetReader(text, file).read();
}

Sheet read_sheet(const std::filesystem::path& file) {
    const benday::CsvText csv =
        benday::split_separator_line(benday::read_csv_text(file, largest_sheet), file.string());
    Sheet sheet = parse_sheet(csv.rows, file.string());
    sheet.separator = csv.declared_separator.value_or(sheet.separator);
    sheet.declares_separator = csv.declared_separator.has_value();
    refuse_lost_cells(sheet, file.string());
    return sheet;
}

void write_sheet(const std::filesystem::path& file, const Sheet& sheet) {
    std::string text = format_sheet(sheet);
    if (sheet.declares_separator) {
        text.insert(text.size() - benday::without_byte_order_mark(text).size(),
                    fmt::format("sep={}\n", sheet.separator));
    }
    benday::write_file(file, text);
}

std::string format_sheet(const Sheet& sheet) {
    Rows rows = head_of(sheet);
    const auto top = static_cast<int>(rows.size());
    for (const auto& [tile, note] : sheet.notes) {
        put(rows, {tile.x, top + tile.y}, note);
    }
    for (const auto& [tile, piece] : sheet.pieces) {
        put(rows, {tile.x, top + tile.y}, format_piece(piece));
    }
    for (const Tile tile : sheet.open) {
        put(rows, {tile.x, top + tile.y},
            std::string(benday::trim(". " + format_piece(sheet.at(tile)))));
    }
    return benday::format_csv(rows, sheet.separator);
}

std::string format_bags(std::span<const Booking> bags) {
    std::string text;
    for (const Booking& bag : bags) {
        text += fmt::format("{}{} ", letter_of(bag.hue), bag.feeder == 1 ? "2" : "");
    }
    return std::string(benday::trim(text));
}

} // namespace oddjobs::bag_drop
