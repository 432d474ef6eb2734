#include "oddjobs/jobs/bag_drop/editor/checker.hpp"

#include "oddjobs/jobs/bag_drop/board/sheet_edits.hpp"

namespace oddjobs::bag_drop {
namespace {

Finding check(const Sheet& sheet, const std::atomic<bool>& is_stale) {
    if (const std::optional<Fault> fault = find_fault(sheet)) {
        return {.fault = fault};
    }
    const Board board(sheet);
    const Board bare(sheet.unbuilt());
    const std::function<bool()> is_late = stop_after(longest_search);
    const std::optional<Failure> failure =
        try_gates(board, board.bags(), Gates(board.gates().size())).failure;
    Finding finding{.verdict = solve(board, [&] { return is_stale || is_late(); }),
                    .is_solved_at_start = solves(bare, Gates(bare.gates().size()))};
    if (finding.verdict && finding.verdict->solutions == 0) {
        finding.failure = failure;
    }
    return finding;
}

} // namespace

bool is_proven(const std::optional<Finding>& finding) {
    return finding && finding->verdict && finding->verdict->solutions > 0;
}

Checker::~Checker() {
    is_stale_ = true;
}

void Checker::follow(const Sheet& sheet) {
    if (checked_ != sheet) {
        checked_ = sheet;
        finding_.reset();
        is_stale_ = true;
    }
    if (search_.is_ready()) {
        Finding found = search_.take();
        if (!is_stale_) {
            finding_ = std::move(found);
        }
    }
    // In the middle of a stroke, pieces may lie where no board can have them.
    if (is_stale_ && !search_.is_pending() && overhang_of(sheet) == Tile{}) {
        is_stale_ = false;
        search_ = benday::task_queue().run([this, sheet] { return check(sheet, is_stale_); });
    }
}

const std::optional<Finding>& Checker::finding() const {
    return finding_;
}

} // namespace oddjobs::bag_drop
