#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace benday {

/// A cell's position in a spreadsheet. Both numbers count from 0.
struct Cell {
    int column = 0;
    int row = 0;

    bool operator==(const Cell&) const = default;
};

/// The name that a spreadsheet shows for a cell, such as "C4".
std::string cell_name(Cell cell);

/// Parses a name such as "C4", in any letter case. Returns nothing for any other text.
std::optional<Cell> parse_cell_name(std::string_view name);

/// A spreadsheet's cells, row by row. Rows may differ in length.
using Rows = std::vector<std::vector<std::string>>;

/// The separators that spreadsheets write, depending on their language and the kind of file.
inline constexpr std::array cell_separators{',', ';', '\t'};

struct CsvText {
    std::string rows;
    /// The separator that a first line such as `sep=;` declares. Spreadsheets hide that line.
    std::optional<char> declared_separator;
};

/// Removes a first line such as `sep=;` from the text. Throws an `Error` that names `file` if the
/// line declares a separator that is not in `cell_separators`.
CsvText split_separator_line(std::string_view text, std::string_view file);

/// Whether a cell holds what a spreadsheet shows for a formula that failed, such as `#NAME?`.
bool is_error_value(std::string_view cell);

/// Reads a CSV file's text. Throws `Error` as `read_text` does. For a workbook, or text that is not
/// UTF-8, the message says how to save the file.
std::string read_csv_text(const std::filesystem::path& file, std::size_t most_bytes);

/// Empty rows are kept, so that every cell has the name that a spreadsheet shows for it.
Rows parse_csv(std::string_view text, char separator);

/// Writes CSV. A cell that a spreadsheet would take for a formula is prefixed with an apostrophe.
/// Text beyond ASCII gets a byte-order mark, without which Excel misreads it.
std::string format_csv(const Rows& rows, char separator);

} // namespace benday
