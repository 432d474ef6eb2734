#include "oddjobs/jobs/wobble_league/grounds/errands.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/clock.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

namespace oddjobs::wobble_league {
namespace {

/// The host has the last word for so long, before the things are put back.
constexpr int last_word_ticks = benday::to_ticks(3.5f);

void move_solids(Roam& roam, int task, std::span<const Piece> pieces) {
    const std::vector<Rigids::Body>& bodies = roam.solids.pieces.at(task);
    for (std::size_t piece = 0; piece < bodies.size(); ++piece) {
        roam.world.put(bodies[piece], {pieces[piece].at});
    }
}

/// A prize that is won again is worn again.
void hand_over_prize(Roam& roam, const Attempt& attempt) {
    const std::string_view prize = hidden_names.at(attempt.task);
    Animal& winner = roam.animals.at(attempt.seat);
    winner.entrant = {.animal =
                          benday::find_name(animal_names, prize).value_or(winner.entrant.animal),
                      .hat = benday::find_name(hat_names, prize).value_or(winner.entrant.hat)};
    roam.is_mat_spent = true;
    if (!roam.member.found[attempt.task]) {
        roam.member.found.set(attempt.task);
        roam.report({Happening::found, roam.head_of(winner), attempt.seat, attempt.seat});
    }
}

void judge(Roam& roam, Attempt& attempt) {
    constexpr float given_up_at = 40;
    const Terms& terms = task_numbered(attempt.task).terms;
    const bool has_left = !benday::within(roam.place_of(attempt.seat), terms.mat, given_up_at);
    if (attempt.done >= terms.need) {
        attempt.ruling = Ruling::won;
        hand_over_prize(roam, attempt);
    } else if (attempt.ticks >= terms.ticks() || has_left) {
        attempt.ruling = Ruling::lost;
    }
    if (attempt.ruling != Ruling::open) {
        roam.tidings.push_back({attempt.ruling == Ruling::won ? Occasion::won : Occasion::lost,
                                roam.centre_of(roam.animals.at(attempt.seat))});
    }
}

} // namespace

void start_errand(Roam& roam, int task, int seat) {
    BENDAY_ASSERT(!roam.attempt);
    const Task& taken = task_numbered(task);
    roam.attempt = Attempt{.task = task,
                           .seat = seat,
                           .ticks = -taken.terms.count_in,
                           .host = taken.terms.host,
                           .pieces = taken.pieces()};
    taken.tidy(roam);
}

void run_errand(Roam& roam) {
    for (const Task* task : tasks()) {
        task->keep(roam);
    }
    if (!roam.attempt) {
        return;
    }
    Attempt& attempt = *roam.attempt;
    roam.is_held = attempt.ticks < 0;
    if (attempt.ticks == 0) {
        roam.tidings.push_back(
            {Occasion::started, on_terrain(task_numbered(attempt.task).terms.mat)});
    }
    if (roam.is_held) {
        ++attempt.ticks;
    } else if (attempt.ruling == Ruling::open) {
        ++attempt.ticks;
        task_numbered(attempt.task).play(roam, attempt);
        move_solids(roam, attempt.task, attempt.pieces);
        judge(roam, attempt);
    } else if (++attempt.ticks_since_ruling >= last_word_ticks) {
        clear_errand(roam);
    }
}

void clear_errand(Roam& roam) {
    if (const std::optional<Attempt> ended = std::exchange(roam.attempt, std::nullopt)) {
        roam.is_held = false;
        const Task& task = task_numbered(ended->task);
        task.tidy(roam);
        move_solids(roam, ended->task, task.pieces());
        if (!benday::within(ended->host.position, task.terms.host.position, 1)) {
            roam.tidings.push_back({Occasion::popped, on_surface(ended->host.position)});
        }
    }
}

} // namespace oddjobs::wobble_league
