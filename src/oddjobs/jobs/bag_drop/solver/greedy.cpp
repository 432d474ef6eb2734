#include "oddjobs/jobs/bag_drop/solver/greedy.hpp"

#include "benday/core/random.hpp"
#include "oddjobs/jobs/bag_drop/solver/model.hpp"

#include <algorithm>
#include <bitset>

namespace oddjobs::bag_drop {
namespace {

/// The ways to get one more bag aboard that change nothing for the bags before it.
class NextBag {
public:
    /// Each trial is taken from `work_left`, and the search stops when that runs out.
    NextBag(const Board& board, int bags, const Gates& gates, int& work_left)
        : board_(board), work_left_(work_left), bags_(std::span(board.bags()).first(bags)),
          start_(gates), earlier_(try_gates(board, bags_.first(bags - 1), gates)) {
        explore(gates, {});
    }

    const std::vector<Gates>& choices() const {
        return choices_;
    }

private:
    bool is_free(int gate, Gate setting) const {
        const int passes = earlier_.passes.at(gate);
        const Gate now = start_[gate];
        const bool is_counting = is_counter(gate) && now.number >= passes;
        return setting == now || passes == 0 ||
               (is_counting && setting.way == now.way && setting.number >= passes);
    }

    /// A counter that has not swung yet stands for all higher numbers, which are then left out.
    bool counts_ahead(const Gates& gates, const Trial& trial) const {
        for (int gate = 0; gate < std::ssize(gates); ++gate) {
            if (is_counter(gate) && gates[gate].number > std::max(trial.passes.at(gate), 1)) {
                return true;
            }
        }
        return false;
    }

    bool is_counter(int gate) const {
        return board_.at(board_.gates()[gate]).kind == Kind::count_gate;
    }

    void explore(Gates gates, std::bitset<most_gates> chosen) {
        if (work_left_ < 0) {
            return;
        }
        const Trial trial = try_gates(board_, bags_, gates);
        work_left_ -= trial.steps * static_cast<int>(bags_.size());
        for (int gate = 0; gate < std::ssize(gates); ++gate) {
            if (chosen[gate] || trial.passes.at(gate) == earlier_.passes.at(gate)) {
                continue;
            }
            chosen.set(gate);
            for (const Gate setting : settings_of(board_, board_.at(board_.gates()[gate]))) {
                if (is_free(gate, setting)) {
                    gates[gate] = setting;
                    explore(gates, chosen);
                }
            }
            return;
        }
        if (!trial.failure && !counts_ahead(gates, trial)) {
            choices_.push_back(std::move(gates));
        }
    }

    const Board& board_;
    int& work_left_;
    std::span<const Booking> bags_;
    Gates start_;
    Trial earlier_;
    std::vector<Gates> choices_;
};

/// Readings that have chosen alike so far share one search.
int wins_from(const Board& board, int bags, const Gates& gates, int readings,
              benday::Random& random, int& work_left) {
    if (bags > std::ssize(board.bags())) {
        return readings;
    }
    const std::vector<Gates> choices = NextBag(board, bags, gates, work_left).choices();
    std::vector<int> takers(choices.size());
    for (int reading = 0; reading < readings && !choices.empty(); ++reading) {
        ++takers[random.below(static_cast<int>(choices.size()))];
    }
    int wins = 0;
    for (std::size_t choice = 0; choice < choices.size(); ++choice) {
        if (takers[choice] > 0) {
            wins += wins_from(board, bags + 1, choices[choice], takers[choice], random, work_left);
        }
    }
    return wins;
}

} // namespace

std::optional<int> greedy_wins(const Board& board, int readings) {
    benday::Random random("greedy", "choices");
    int work_left = 40'000'000;
    const int wins = wins_from(board, 1, Gates(board.gates().size()), readings, random, work_left);
    return work_left < 0 ? std::nullopt : std::optional(wins);
}

} // namespace oddjobs::bag_drop
