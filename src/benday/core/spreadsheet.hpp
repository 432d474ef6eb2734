#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace benday {

/// A cell's place in a spreadsheet. Both numbers count from 0.
struct Cell {
    int column = 0;
    int row = 0;

    bool operator==(const Cell&) const = default;
};

/// Such as "C4".
std::string cell_name(Cell cell);

/// Empty unless the text is such a name, in any letter case.
std::optional<Cell> parse_cell_name(std::string_view name);

/// A spreadsheet's cells, row by row. Rows may differ in length.
using Rows = std::vector<std::vector<std::string>>;

/// What spreadsheets put between cells, depending on their language and the kind of file.
inline constexpr std::array cell_separators{',', ';', '\t'};

struct CsvText {
    std::string rows;
    /// From a first line such as `sep=;`, which a spreadsheet does not show as a row.
    std::optional<char> declared_separator;
};

/// Takes off such a first line. Throws an `Error` that names `file` for another separator than
/// those above.
CsvText split_separator_line(std::string_view text, std::string_view file);

/// Whether a cell holds what a spreadsheet shows for a formula that failed, such as `#NAME?`.
bool is_error_value(std::string_view cell);

/// The text of a CSV file. Throws an `Error` as `read_text` does, and for a workbook or text that
/// is not UTF-8 it says how to save the file.
std::string read_csv_text(const std::filesystem::path& file, std::size_t most_bytes);

/// Empty rows are kept, so that every cell has the name that a spreadsheet shows for it.
Rows parse_csv(std::string_view text, char separator);

/// Every cell stays text: one that a spreadsheet would take for a formula gets an apostrophe first.
/// Text beyond ASCII gets a byte-order mark, without which Excel misreads it.
std::string format_csv(const Rows& rows, char separator);

} // namespace benday
