#include "oddjobs/jobs/bag_drop/solver/solver.hpp"

#include <algorithm>
#include <bitset>
#include <limits>
#include <unordered_map>

namespace oddjobs::bag_drop {
namespace {

using GateSet = std::bitset<most_gates>;

/// What the search has had to decide about one gate.
struct Choice {
    enum class Stage : char {
        unmet,    ///< No bag has reached it, so nothing is decided.
        counting, ///< A count gate that is still on its first way. Its number may yet be higher.
        settled,
    };

    Stage stage = Stage::unmet;
    Gate setting;
};

using Stage = Choice::Stage;

struct Node {
    Procession procession;
    std::array<Choice, most_gates> choices{};
    int rank = 0; ///< No bag will reach a gate of a lower one any more.
};

/// The ways to set the gates that bags can still reach, so that all arrive.
struct Tally {
    std::int64_t solutions = 0;
    GateSet unused;

    void add(const Tally& more) {
        solutions += more.solutions;
        unused |= more.unused;
    }
};

class Search {
public:
    Search(const Board& board, const std::function<bool()>& should_stop)
        : board_(board), ranks_(board), should_stop_(should_stop) {
        for (const Tile gate : board.gates()) {
            settings_.push_back(settings_of(board, board.at(gate)));
        }
    }

    std::optional<Verdict> run() {
        const Tally tally = explore({Procession(board_, board_.bags(), {}, ranks_)});
        if (has_stopped_) {
            return std::nullopt;
        }
        verdict_.solutions = tally.solutions;
        verdict_.bumps.assign(bumps_.begin(), bumps_.end());
        for (int gate = 0; gate < gate_count(); ++gate) {
            verdict_.settings *= std::ssize(settings_[gate]);
            if (tally.unused[gate]) {
                verdict_.unused.push_back(board_.gates()[gate]);
            }
        }
        return verdict_;
    }

private:
    int gate_count() const {
        return static_cast<int>(board_.gates().size());
    }

    Kind kind_of(int gate) const {
        return board_.at(board_.gates()[gate]).kind;
    }

    int rank_of(int gate) const {
        return ranks_.of(board_.gates()[gate]);
    }

    /// Plays on until there is something to choose, or an end.
    Tally explore(Node node) {
        const int first_rank = node.rank;
        while (!node.procession.riders().empty() && !open_gate(node)) {
            if (!advance(node)) {
                return {};
            }
        }
        const std::optional<int> open = open_gate(node);
        node.rank = open ? rank_of(*open) : std::numeric_limits<int>::max();
        Tally tally = open ? recall_or_branch(node, *open) : note_solution(node);
        for (int gate = 0; gate < gate_count() && tally.solutions > 0; ++gate) {
            if (rank_of(gate) >= first_rank && rank_of(gate) < node.rank) {
                count_in(tally, gate, node.choices.at(gate));
            }
        }
        return tally;
    }

    /// A gate at which a bag is due, and whose setting does not yet say where that bag goes.
    static std::optional<int> open_gate(const Node& node) {
        for (const Rider& rider : node.procession.due()) {
            const std::optional<int> gate = node.procession.gate_of(rider);
            const Stage stage = gate ? node.choices.at(*gate).stage : Stage::settled;
            if (gate && (stage == Stage::unmet ||
                         (stage == Stage::counting && node.procession.gate(*gate).number == 0))) {
                return gate;
            }
        }
        return std::nullopt;
    }

    bool advance(Node& node) {
        const std::optional<Failure> failure = node.procession.advance(ranks_);
        if (failure && failure->mishap == Mishap::bumped) {
            bumps_.insert(failure->tile);
        }
        return !failure;
    }

    Tally recall_or_branch(const Node& node, int gate) {
        // Past this the search goes on without remembering more, which keeps it under 250 MB.
        constexpr std::size_t most_remembered = 400'000;
        constexpr int states_between_asking = 256;
        const auto is_lost = [&](const Rider& rider) {
            return board_.distance(rider.tile, rider.hue) == Board::out_of_reach;
        };
        if (std::ranges::any_of(node.procession.riders(), is_lost) ||
            !node.procession.may_board_in_turn()) {
            return {};
        }
        std::string key = key_of(node);
        if (const auto known = remembered_.find(key); known != remembered_.end()) {
            return known->second;
        }
        if (verdict_.states++ % states_between_asking == 0 && should_stop_ && !has_stopped_) {
            has_stopped_ = should_stop_();
        }
        if (has_stopped_) {
            return {};
        }
        const Tally tally = branch(node, gate);
        if (remembered_.size() < most_remembered) {
            remembered_.emplace(std::move(key), tally);
        }
        return tally;
    }

    Tally branch(const Node& node, int gate) {
        Tally tally;
        const auto follow = [&](const Choice& choice, Gate now) {
            Node next = node;
            next.choices.at(gate) = choice;
            next.procession.gate(gate) = now;
            tally.add(explore(std::move(next)));
        };
        const auto [stage, setting] = node.choices.at(gate);
        const Gate now = node.procession.gate(gate);
        if (stage == Stage::counting) {
            follow({Stage::settled, setting}, now);
            if (setting.number < highest_number) {
                follow({Stage::counting, {setting.way, setting.number + 1}}, {setting.way, 1});
            }
        } else if (kind_of(gate) == Kind::count_gate) {
            follow({Stage::counting, {0, 1}}, {0, 1});
            follow({Stage::counting, {1, 1}}, {1, 1});
        } else {
            // Plates may have flipped a wired gate before its first bag.
            for (const Gate first : settings_[gate]) {
                follow({Stage::settled, first}, {first.way ^ now.way, first.number});
            }
        }
        return tally;
    }

    /// For a gate that has seen its last bag. Whatever was never decided may be set in any way.
    void count_in(Tally& tally, int gate, const Choice& choice) const {
        if (choice.stage == Stage::unmet) {
            tally.solutions *= std::ssize(settings_[gate]);
            tally.unused.set(gate);
        } else if (choice.stage == Stage::counting) {
            tally.solutions *= highest_number - choice.setting.number + 1;
        }
    }

    Tally note_solution(const Node& node) {
        if (!verdict_.solution) {
            Gates& solution = verdict_.solution.emplace();
            for (const Choice& choice : std::span(node.choices).first(board_.gates().size())) {
                solution.push_back(choice.setting);
            }
        }
        return {.solutions = 1};
    }

    /// All that the future depends on, and nothing of how it came about.
    std::string key_of(const Node& node) const {
        std::string key;
        const auto add = [&key](auto... numbers) {
            key += {static_cast<char>(numbers)...};
        };
        for (int gate = 0; gate < gate_count(); ++gate) {
            const Choice& choice = node.choices.at(gate);
            if (rank_of(gate) < node.rank || choice.stage == Stage::unmet) {
                add(0, 0);
                continue;
            }
            const Gate& now = node.procession.gate(gate);
            const int counted = choice.stage == Stage::counting ? choice.setting.number : 0;
            add(1 + counted * 2 + now.way, now.number);
        }
        for (const int places : node.procession.boarded()) {
            add(places);
        }
        for (const Rider& rider : node.procession.riders()) {
            const Tile back = rider.left - rider.tile;
            add(static_cast<int>(rider.hue) + hue_count * rider.waited, rider.tile.x, rider.tile.y,
                back.x * 2 + back.y, rider.step / 100, rider.step % 100);
        }
        return key;
    }

    const Board& board_;
    Ranks ranks_;
    std::vector<std::vector<Gate>> settings_; ///< Of each gate.
    const std::function<bool()>& should_stop_;
    bool has_stopped_ = false;
    std::unordered_map<std::string, Tally> remembered_;
    TileSet bumps_;
    Verdict verdict_;
};

} // namespace

std::optional<Verdict> solve(const Board& board, const std::function<bool()>& should_stop) {
    return Search(board, should_stop).run();
}

std::function<bool()> stop_after(std::chrono::milliseconds time) {
    return [end = std::chrono::steady_clock::now() + time] {
        return std::chrono::steady_clock::now() >= end;
    };
}

} // namespace oddjobs::bag_drop
