#include "benday/core/spreadsheet.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/core/text.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace benday {
namespace {

constexpr int letter_count = 26;

/// Collects what libcsv finds.
struct Reading {
    Rows rows;
    std::vector<std::string> row;
    int last_ending = 0;
};

void end_cell(void* text, std::size_t size, void* reading) {
    static_cast<Reading*>(reading)->row.emplace_back(static_cast<const char*>(text), size);
}

/// libcsv reports both halves of a CRLF.
void end_row(int ending, void* data) {
    Reading& reading = *static_cast<Reading*>(data);
    const bool follows_return = std::exchange(reading.last_ending, ending) == '\r';
    if (!follows_return || ending != '\n' || !reading.row.empty()) {
        reading.rows.push_back(std::exchange(reading.row, {}));
    }
}

std::string format_cell(std::string text) {
    if (trim(text).find_first_of("=+-@") == 0) {
        text.insert(0, "'");
    }
    // Any separator is quoted, since the reader's spreadsheet may expect another than ours.
    if (text.find_first_of(",;\t\"\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    return quoted;
}

} // namespace

std::string cell_name(Cell cell) {
    std::string letters;
    for (int column = cell.column; column >= 0; column = column / letter_count - 1) {
        letters.insert(letters.begin(), static_cast<char>('A' + column % letter_count));
    }
    return letters + std::to_string(cell.row + 1);
}

std::optional<Cell> parse_cell_name(std::string_view name) {
    constexpr std::size_t most_letters = 4;
    const std::string capitals = upper_case(name);
    const std::size_t letters = capitals.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (letters == 0 || letters > most_letters) {
        return std::nullopt;
    }
    const std::optional<int> row = parse_int(name.substr(letters));
    if (!row || *row < 1) {
        return std::nullopt;
    }
    int column = 0;
    for (const char letter : capitals.substr(0, letters)) {
        column = column * letter_count + letter - 'A' + 1;
    }
    return Cell{column - 1, *row - 1};
}

CsvText split_separator_line(std::string_view text, std::string_view file) {
    constexpr std::string_view label = "sep=";
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    std::string line = lower_case(text.substr(0, end));
    std::erase_if(line, [](char letter) { return letter == '"' || letter == ' '; });
    // A spreadsheet that took the line for a row has padded it.
    if (!line.starts_with(label) || line.size() == label.size() ||
        line.find_first_not_of(",;\t", label.size() + 1) != std::string::npos) {
        return {.rows = std::string(text)};
    }
    const char separator = line[label.size()];
    if (std::ranges::count(cell_separators, separator) == 0) {
        throw Error(file, 1, "sep= must name a comma, a semicolon or a tab");
    }
    text.remove_prefix(end);
    text.remove_prefix(std::min<std::size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
    return {.rows = std::string(text), .declared_separator = separator};
}

bool is_error_value(std::string_view cell) {
    // In English, German, Spanish, French, Italian, Portuguese, Dutch and Russian.
    constexpr std::string_view values =
        "#NAME? #REF! #VALUE! #DIV/0! #N/A #NULL! #NUM! #ERROR! #SPILL! #CALC! "
        "#BEZUG! #WERT! #NV #ZAHL! #¿NOMBRE? #¡REF! #¡VALOR! #¡DIV/0! #N/D #¡NULO! #¡NUM! "
        "#NOM? #VALEUR! #NOMBRE! #NUL! #NOME? #RIF! #VALORE! #VALOR! #NULO! #NÚM! "
        "#NAAM? #VERW! #WAARDE! #DEEL/0! #N/B #GETAL! #LEEG! "
        "#ИМЯ? #ССЫЛКА! #ЗНАЧ! #ДЕЛ/0! #Н/Д #ЧИСЛО! #ПУСТО!";
    return std::ranges::count(split(values), upper_case(trim(cell))) > 0;
}

std::string read_csv_text(const std::filesystem::path& file, std::size_t most_bytes) {
    constexpr std::string_view zip_start = "PK\x03\x04";
    constexpr std::string_view old_excel_start = "\xD0\xCF\x11\xE0";
    const std::string how = "In Excel, save it as \"CSV UTF-8\"; in LibreOffice, as \"Text CSV\" "
                            "with the character set UTF-8; in Google Sheets, download it as CSV";
    const std::string text = read_bytes(file, most_bytes);
    if (text.starts_with(zip_start) || text.starts_with(old_excel_start)) {
        throw Error(file.string(), "is a workbook, not CSV text. " + how);
    }
    if (!is_utf8(text)) {
        throw Error(file.string(), "is not UTF-8 text. " + how);
    }
    return std::string(without_byte_order_mark(text));
}

Rows parse_csv(std::string_view text, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> freed(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));

    Reading reading;
    csv_parse(&parser, text.data(), text.size(), end_cell, end_row, &reading);
    csv_fini(&parser, end_cell, end_row, &reading);
    return std::move(reading.rows);
}

std::string format_csv(const Rows& rows, char separator) {
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (column > 0) {
                text += separator;
            }
            text += format_cell(row[column]);
        }
        text += '\n';
    }
    const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; });
    return is_ascii ? text : std::string(byte_order_mark) + text;
}

} // namespace benday
