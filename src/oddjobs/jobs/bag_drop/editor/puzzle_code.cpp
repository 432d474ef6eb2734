#include "oddjobs/jobs/bag_drop/editor/puzzle_code.hpp"

#include "oddjobs/jobs/bag_drop/board/board.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet_text.hpp"

namespace oddjobs::bag_drop {
namespace {

constexpr TextCode puzzle_code{"BAG1[", "puzzle", largest_sheet};

} // namespace

std::string code_of(const Sheet& sheet) {
    const Sheet plain{.name = sheet.name,
                      .bags = sheet.bags,
                      .pieces = sheet.pieces,
                      .open = sheet.open,
                      .tray = sheet.tray};
    return puzzle_code.pack(format_sheet(plain));
}

Sheet sheet_of_code(std::string_view text) {
    return Board(parse_sheet(puzzle_code.unpack(text), "the code"), "the code").sheet();
}

} // namespace oddjobs::bag_drop
