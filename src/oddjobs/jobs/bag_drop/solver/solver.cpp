#include "oddjobs/jobs/bag_drop/solver/solver.hpp"

#include <algorithm>
#include <bitset>
#include <limits>
#include <set>
#include <unordered_map>

namespace oddjobs::bag_drop {
namespace {

using GateSet = std::bitset<most_gates>;

/// What the search has had to decide about one gate.
struct Choice {
    enum class Stage : char {
        unmet,    ///< No bag has reached it, so nothing is decided.
        counting, ///< A count gate that is still on its first way. Its number is `least` or more.
        settled,
    };

    Stage stage = Stage::unmet;
    int first_way = 0;
    int way = 0;
    int least = 1;
    int passed = 0;

    bool is_open() const {
        return stage == Stage::unmet || (stage == Stage::counting && passed == least);
    }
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
        : board_(board), ranks_(board), should_stop_(should_stop) {}

    std::optional<Verdict> run() {
        const Tally tally = explore({Procession(board_, board_.bags().size())});
        if (has_stopped_) {
            return std::nullopt;
        }
        verdict_.solutions = tally.solutions;
        verdict_.bumps.assign(bumps_.begin(), bumps_.end());
        for (int gate = 0; gate < gate_count(); ++gate) {
            verdict_.settings *= setting_count(kind_of(gate));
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

    std::optional<int> open_gate(const Node& node) const {
        for (const Rider& rider : node.procession.due()) {
            const std::optional<int> gate = board_.gate_at(rider.tile);
            if (gate && node.choices.at(*gate).is_open()) {
                return gate;
            }
        }
        return std::nullopt;
    }

    bool advance(Node& node) {
        Ways ways{};
        for (const Rider& rider : node.procession.due()) {
            if (const std::optional<int> gate = board_.gate_at(rider.tile)) {
                Choice& choice = node.choices.at(*gate);
                ways.at(*gate) = choice.way;
                choice.way = kind_of(*gate) == Kind::flip_gate ? 1 - choice.way : choice.way;
                ++choice.passed;
            }
        }
        const std::optional<Failure> failure =
            node.procession.advance(board_, board_.bags(), ways, ranks_);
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
            return board_.distance(rider.tile, board_.bags()[rider.bag]) == Board::out_of_reach;
        };
        if (std::ranges::any_of(node.procession.riders(), is_lost)) {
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
        const auto follow = [&](const Choice& choice) {
            Node next = node;
            next.choices.at(gate) = choice;
            tally.add(explore(std::move(next)));
        };
        const Choice& choice = node.choices.at(gate);
        if (choice.stage == Stage::unmet) {
            const Stage stage =
                kind_of(gate) == Kind::count_gate ? Stage::counting : Stage::settled;
            follow({.stage = stage, .first_way = 0, .way = 0});
            follow({.stage = stage, .first_way = 1, .way = 1});
            return tally;
        }
        Choice swung = choice;
        swung.stage = Stage::settled;
        swung.way = 1 - choice.way;
        follow(swung);
        if (choice.least < highest_count) {
            Choice higher = choice;
            ++higher.least;
            follow(higher);
        }
        return tally;
    }

    /// For a gate that has seen its last bag. Whatever was never decided may be set in any way.
    void count_in(Tally& tally, int gate, const Choice& choice) const {
        if (choice.stage == Stage::unmet) {
            tally.solutions *= setting_count(kind_of(gate));
            tally.unused.set(gate);
        } else if (choice.stage == Stage::counting) {
            tally.solutions *= highest_count - choice.least + 1;
        }
    }

    Tally note_solution(const Node& node) {
        if (!verdict_.solution) {
            Gates& solution = verdict_.solution.emplace();
            for (const Choice& choice : std::span(node.choices).first(board_.gates().size())) {
                solution.push_back({choice.first_way, choice.least});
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
            const Choice choice = rank_of(gate) < node.rank ? Choice{} : node.choices.at(gate);
            const bool is_counting = choice.stage == Stage::counting;
            add(static_cast<int>(choice.stage) * 2 + choice.way,
                is_counting ? choice.least * 2 + choice.least - choice.passed : 0);
        }
        for (const Rider& rider : node.procession.riders()) {
            const Tile back = rider.left - rider.tile;
            add(board_.bags()[rider.bag], rider.tile.x, rider.tile.y, back.x * 2 + back.y,
                rider.step / 100, rider.step % 100);
        }
        return key;
    }

    const Board& board_;
    Ranks ranks_;
    const std::function<bool()>& should_stop_;
    bool has_stopped_ = false;
    std::unordered_map<std::string, Tally> remembered_;
    std::set<Tile, ReadingOrder> bumps_;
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
