#pragma once

#include "oddjobs/book/book.hpp"
#include "oddjobs/jobs/bin_day/career/career.hpp"
#include "oddjobs/jobs/bin_day/career/run_tuning.hpp"

namespace oddjobs::bin_day {

/// A page between two days of a run. Only the crew and the mouse work it: the first press of any
/// other device joins, and chooses nothing.
class RunPage : public Page {
public:
    RunPage(Book& book, RunKind kind);

    void advance() override;
    void hear(benday::Signals& signals) override;

protected:
    /// Call it from `hear`. The press that opened the page may come twice, or from two players.
    void drop_hasty_presses(benday::Signals& signals) const;

    RunKind kind() const;
    const Career& career() const;
    const RunTuning& tuning() const;

    /// A blank one, if the run has ended.
    Run run() const;

    /// The time for which the page has been open.
    float seconds() const;

private:
    bool takes_from_newcomer(const benday::Press& press) const;

    RunKind kind_;
    int ticks_ = 0;
};

} // namespace oddjobs::bin_day
