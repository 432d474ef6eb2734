#include "oddjobs/jobs/bag_drop/editor/commands.hpp"

#include "command_line/outputs.hpp"
#include "command_line/progress.hpp"
#include "oddjobs/jobs/bag_drop/bag_drop.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet_text.hpp"
#include "oddjobs/jobs/bag_drop/editor/puzzle_code.hpp"
#include "oddjobs/jobs/bag_drop/solver/greedy.hpp"
#include "oddjobs/jobs/bag_drop/solver/maker.hpp"
#include "oddjobs/jobs/bag_drop/solver/solver.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Report;
using cli::Arguments;
using cli::Output;
using Clock = std::chrono::steady_clock;

/// On a terminal it counts the seconds of a search that takes some.
Verdict solve_in_time(const Board& board, const std::string& file) {
    const Clock::time_point start = Clock::now();
    std::chrono::seconds shown{0};
    const std::optional<Verdict> verdict = solve(board, [&] {
        const auto spent = std::chrono::floor<std::chrono::seconds>(Clock::now() - start);
        if (spent > shown && command_line::is_watched()) {
            shown = spent;
            fmt::print(stderr, "\rSearching: {} s of at most {}", spent.count(),
                       longest_search.count());
        }
        return spent >= longest_search;
    });
    if (shown.count() > 0) {
        fmt::print(stderr, "\n");
    }
    if (!verdict) {
        throw benday::Error(file, fmt::format("the search was stopped after {} s, with no answer. "
                                              "Fewer count gates, or more colours, make it shorter",
                                              longest_search.count()));
    }
    return *verdict;
}

Report cell_names(const Sheet& sheet, const std::vector<Tile>& tiles) {
    std::vector<std::string> names;
    names.reserve(tiles.size());
    for (const Tile tile : tiles) {
        names.push_back(sheet.name_of(tile));
    }
    std::ranges::sort(names);
    return Report::List(names.begin(), names.end());
}

Report report_on(const Board& board, const std::string& file) {
    const Verdict verdict = solve_in_time(board, file);
    const std::optional<int> greedy = greedy_wins(board);
    Report solution;
    if (verdict.solution) {
        solution = Report::Fields{};
        for (std::size_t gate = 0; gate < board.gates().size(); ++gate) {
            const Tile tile = board.gates()[gate];
            solution[board.sheet().name_of(tile)] =
                format_gate(board.at(tile), (*verdict.solution)[gate]);
        }
    }
    return Report::Fields{{"settings", verdict.settings},
                          {"solutions", verdict.solutions},
                          {"solution", solution},
                          {"unused", cell_names(board.sheet(), verdict.unused)},
                          {"bumps", cell_names(board.sheet(), verdict.bumps)},
                          {"greedy_wins", greedy ? Report(*greedy) : Report()}};
}

Output solve_puzzle(const Arguments& arguments) {
    return report_on(Board(read_sheet(arguments.subject), arguments.subject), arguments.subject);
}

Output write_puzzle(const Arguments& arguments) {
    const benday::Options options = arguments.game_options(facts());
    command_line::require_new(arguments.output, arguments.force);
    Sheet sheet = make_puzzle(options.seed, options.difficulty);
    sheet.name = fmt::format("{} ({})", options.seed, options.difficulty);
    const std::string text = format_sheet(sheet);
    benday::write_file(arguments.output, text);
    return report_on(Board(parse_sheet(text, arguments.output)), arguments.output);
}

/// Only what can be won is shared.
Output share_puzzle(const Arguments& arguments) {
    const Board board(read_sheet(arguments.subject), arguments.subject);
    if (!solve_in_time(board, arguments.subject).solution) {
        throw benday::Error(
            arguments.subject,
            "has no solution, so it gets no code. The editor shows what goes wrong");
    }
    return Report(Report::Fields{{"code", code_of(board.sheet())}});
}

Output unpack_puzzle(const Arguments& arguments) {
    command_line::require_new(arguments.output, arguments.force);
    const Board board(sheet_of_code(arguments.subject));
    write_sheet(arguments.output, board.sheet());
    return Report(Report::Fields{{"name", board.sheet().name}});
}

} // namespace

std::vector<cli::CommandGroup> commands() {
    const cli::JobCommand solving{.name = "solve",
                                  .help = "Count a sheet's solutions",
                                  .run = solve_puzzle,
                                  .input_help = "The sheet, as CSV"};
    const cli::JobCommand making{.name = "make",
                                 .help = "Write a new sheet",
                                 .run = write_puzzle,
                                 .options = {{"seed", "TEXT", "Any text; it makes the puzzle"},
                                             {"difficulty", "1..6", "How hard it is"}},
                                 .output_help = "The CSV file to write"};
    const cli::JobCommand sharing{.name = "share",
                                  .help = "Give a sheet's code",
                                  .run = share_puzzle,
                                  .input_help = "The sheet, as CSV"};
    const cli::JobCommand unpacking{.name = "unpack",
                                    .help = "Write the sheet that a code holds",
                                    .run = unpack_puzzle,
                                    .input_help = "The code itself, in quotes",
                                    .output_help = "The CSV file to write"};
    return {
        {"puzzle", "Solve, make or share a Bag Drop sheet", {solving, making, sharing, unpacking}}};
}

} // namespace oddjobs::bag_drop
