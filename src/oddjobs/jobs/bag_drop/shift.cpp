#include "oddjobs/jobs/bag_drop/shift.hpp"

#include "benday/play/state_game.hpp"
#include "benday/ui/drawn_over.hpp"
#include "oddjobs/jobs/bag_drop/board/chapters.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet_text.hpp"
#include "oddjobs/jobs/bag_drop/bot/bots.hpp"
#include "oddjobs/jobs/bag_drop/highlights.hpp"
#include "oddjobs/jobs/bag_drop/rules/extras.hpp"
#include "oddjobs/jobs/bag_drop/rules/rules.hpp"
#include "oddjobs/jobs/bag_drop/variants/variants.hpp"
#include "oddjobs/jobs/bag_drop/view/shift_view.hpp"

namespace oddjobs::bag_drop {
namespace {

using benday::Options;
using benday::Outcome;
using benday::Report;

void add_rush_stats(Report& stats, const State& state) {
    const Rush& rush = *state.rush;
    stats["goal"] = rush.terms().goal ? Report(rush.terms().goal.value_or(0)) : Report();
    stats["lives"] = rush.lives(0);
    stats["score"] = rush.sides().front().score;
    stats["best_streak"] = rush.sides().front().best_streak;
    if (rush.terms().wave > 0) {
        stats["wave"] = rush.terms().wave;
    }
    if (state.is_versus()) {
        const std::optional<int> leader = leading_side(rush);
        stats["rival"] =
            Report::Fields{{"delivered", rush.sides().back().delivered}, {"lives", rush.lives(1)}};
        stats["leader"] = leader ? Report(*leader + 1) : Report();
    }
}

void add_puzzle_stats(Report& stats, const State& state) {
    const Puzzle& puzzle = *state.puzzle;
    stats["failures"] = puzzle.standing().failures;
    stats["hints"] = puzzle.standing().hints;
    stats["failure"] = Report();
    if (const Failure* failure = state.failure()) {
        stats["failure"] = Report::Fields{
            {"cause", mishap_names.at(static_cast<std::size_t>(failure->mishap))},
            {"bag", failure->involves(failure->bag) ? Report(failure->bag + 1) : Report()},
            {"cell", state.board().sheet().name_of(failure->tile)}};
    }
    if (puzzle.is_built()) {
        stats["pieces"] = puzzle.pieces();
        stats["steps"] = puzzle.steps();
    }
}

class Shift : public benday::StateGame<State> {
public:
    Shift(Options chosen, State start)
        : StateGame(std::move(chosen), variants(), std::move(start)) {}

    int tick() const override {
        return state().tick;
    }

    Outcome outcome() const override {
        return state().outcome;
    }

    Report stats() const override {
        Report stats = Report::Fields{{"delivered", state().delivered()}, {"lost", state().lost()}};
        (state().rush ? add_rush_stats : add_puzzle_stats)(stats, state());
        return stats;
    }

    Report::Fields inspect(const benday::Survey& /*survey*/) const override {
        const Sheet& sheet = state().board().sheet();
        Report::Fields tiles;
        for (const auto& [tile, piece] : sheet.pieces) {
            tiles.push_back({sheet.name_of(tile), format_piece(piece)});
        }
        Report tray;
        Report par;
        if (state().puzzle && state().puzzle->is_built()) {
            tray = Report::Fields{};
            for (const Stock& stock : sheet.tray) {
                tray[format_part(stock.part)] = stock.count;
            }
            par = Report::Fields{{"pieces", state().puzzle->answer().pieces},
                                 {"steps", state().puzzle->answer().steps}};
        }
        const std::vector<benday::Wall> walls = walls_of(sheet);
        const auto merged = static_cast<int>(merge_walls(walls).size());
        return {{"name", sheet.name},
                {"bags", format_bags(sheet.bags)},
                {"tiles", std::move(tiles)},
                {"tray", tray},
                {"par", par},
                {"walls",
                 Report::Fields{{"declared", static_cast<int>(walls.size())}, {"merged", merged}}}};
    }

    benday::Result result() const override {
        benday::Result result{.stars = state().is_versus() ? 1 : state().stars()};
        if (state().puzzle) {
            // Par can be beaten.
            result.can_be_bettered =
                outcome() == Outcome::won && (result.stars < 3 || state().puzzle->is_built());
            return result;
        }
        const Rush& rush = *state().rush;
        result.credits = rush.credits();
        if (rush.terms().contest) {
            return {.winners =
                        outcome() == Outcome::running ? benday::SeatSet{} : contest_leaders(rush),
                    .credits = rush.credits(),
                    .scores = rush.credits()};
        }
        for (int seat = 0; seat < options().seats; ++seat) {
            const int side = rush.side_of(seat);
            result.scores.at(seat) = rush.sides().at(side).score;
            result.winners[seat] =
                state().is_versus() && outcome() != Outcome::running && leading_side(rush) == side;
        }
        return result;
    }

    std::vector<benday::Deed> deeds() const override {
        std::vector<benday::Deed> deeds;
        for (const Event& event : state().events) {
            if (event.what == Happening::boarded) {
                deeds.push_back({"boarded", benday::every_seat});
            }
        }
        if (outcome() == Outcome::won && is_flawless()) {
            deeds.push_back(
                {state().rush ? "flawless_rush" : "flawless_puzzle", benday::every_seat});
        }
        return deeds;
    }

    std::vector<benday::Highlight> highlights() const override {
        return highlights_of(state());
    }

    /// After the last of the chapters come the made puzzles.
    std::optional<Options> next_level() const override {
        const std::optional<int> index = level_index(options().place);
        if (outcome() != Outcome::won || (state().rush && options().mode != "rush") ||
            (!index && options().place != "endless")) {
            return std::nullopt;
        }
        Options next = without_extras(with_next_seed(options()));
        if (state().rush) {
            next.difficulty = std::min(next.difficulty + 1, benday::hardest_difficulty);
        } else if (index) {
            const bool is_last = *index + 1 == std::ssize(level_names);
            next.place = is_last ? "endless" : level_names.at(*index + 1);
        }
        return next;
    }

    Options retry() const override {
        Options again = options();
        if (state().puzzle) {
            write_standing(again, *state().puzzle);
        }
        return again;
    }

    /// A builder who goes for par starts from what has worked, unless hints laid it.
    Options restart() const override {
        Options again = state().rush ? options() : without_extras(options());
        if (state().puzzle && state().puzzle->is_built() && outcome() == Outcome::won &&
            state().puzzle->standing().hints == 0) {
            write_standing(again, *state().puzzle);
        }
        return again;
    }

    std::optional<Options> another_level() const override {
        return state().puzzle ? std::nullopt : Game::another_level();
    }

    std::unique_ptr<benday::Bot> make_bot(int seat, benday::Skill skill) const override {
        return adjusted(state().rush ? make_rush_bot(state(), seat, skill, options().seed)
                                     : make_puzzle_bot(state(), seat, skill),
                        seat);
    }

    std::unique_ptr<benday::View> make_view() const override {
        return with_drawings(make_shift_view(state(), options()), variant_drawings());
    }

private:
    bool is_flawless() const {
        if (state().rush) {
            return state().lost() == 0 && options().mode == "rush";
        }
        const Standing standing = state().puzzle->standing();
        return standing.failures == 0 && standing.hints == 0;
    }

    void play_tick(State& played, std::span<const benday::Input> inputs) override {
        bag_drop::step(played, inputs);
    }
};

} // namespace

std::unique_ptr<benday::Game> make_shift(Options options, State state) {
    return std::make_unique<Shift>(std::move(options), std::move(state));
}

} // namespace oddjobs::bag_drop
