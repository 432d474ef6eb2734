#include "oddjobs/jobs/bag_drop/shift.hpp"

#include "benday/play/state_game.hpp"
#include "benday/ui/drawn_over.hpp"
#include "oddjobs/jobs/bag_drop/board/chapters.hpp"
#include "oddjobs/jobs/bag_drop/bot/handler_bot.hpp"
#include "oddjobs/jobs/bag_drop/rules/extras.hpp"
#include "oddjobs/jobs/bag_drop/rules/rules.hpp"
#include "oddjobs/jobs/bag_drop/variants/variants.hpp"
#include "oddjobs/jobs/bag_drop/view/shift_view.hpp"

namespace oddjobs::bag_drop {
namespace {

using benday::Options;
using benday::Outcome;
using benday::Report;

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
        if (state().rush) {
            stats["goal"] = state().rush->goal();
            stats["lives"] = state().rush->lives();
            return stats;
        }
        const Puzzle& puzzle = *state().puzzle;
        stats["failures"] = puzzle.standing().failures;
        stats["hints"] = puzzle.standing().hints;
        stats["failure"] = Report();
        if (const Failure* failure = state().failure()) {
            stats["failure"] = Report::Fields{
                {"cause", mishap_names.at(static_cast<std::size_t>(failure->mishap))},
                {"bag", failure->bag + 1},
                {"cell", state().board->sheet().name_of(failure->tile)}};
        }
        return stats;
    }

    Report::Fields inspect(const benday::Survey& /*survey*/) const override {
        const Sheet& sheet = state().board->sheet();
        Report::Fields tiles;
        for (const auto& [tile, piece] : sheet.pieces) {
            tiles.push_back({sheet.name_of(tile), format_piece(piece)});
        }
        const std::vector<benday::Wall> walls = walls_of(sheet);
        const auto merged = static_cast<int>(merge_walls(walls).size());
        return {{"name", sheet.name},
                {"bags", format_bags(sheet.bags)},
                {"tiles", std::move(tiles)},
                {"walls",
                 Report::Fields{{"declared", static_cast<int>(walls.size())}, {"merged", merged}}}};
    }

    benday::Result result() const override {
        return {.stars = state().stars(),
                .credits = state().credits.bags_sent(),
                .can_be_bettered =
                    state().puzzle && outcome() == Outcome::won && state().stars() < 3};
    }

    std::vector<benday::Deed> deeds() const override {
        std::vector<benday::Deed> deeds;
        for (const Event& event : state().events) {
            if (event.what == Happening::boarded) {
                deeds.push_back({"boarded", benday::every_seat});
            }
        }
        if (state().stars() == 3) {
            deeds.push_back(
                {state().rush ? "flawless_rush" : "flawless_puzzle", benday::every_seat});
        }
        return deeds;
    }

    /// After the last of the chapters come the made puzzles.
    std::optional<Options> next_level() const override {
        const std::optional<int> index = level_index(options().place);
        if (outcome() != Outcome::won || (!index && options().place != "endless")) {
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
            write_standing(again, *state().board, state().puzzle->standing());
        }
        return again;
    }

    Options restart() const override {
        return without_extras(options());
    }

    std::optional<Options> another_level() const override {
        return state().puzzle ? std::nullopt : Game::another_level();
    }

    std::unique_ptr<benday::Bot> make_bot(int seat, benday::Skill skill) const override {
        return adjusted(make_handler_bot(state(), seat, skill), seat);
    }

    std::unique_ptr<benday::View> make_view() const override {
        return with_drawings(make_shift_view(state(), options()), variant_drawings());
    }

private:
    void play_tick(State& played, std::span<const benday::Input> inputs) override {
        bag_drop::step(played, inputs);
    }
};

} // namespace

std::unique_ptr<benday::Game> make_shift(Options options, State state) {
    return std::make_unique<Shift>(std::move(options), std::move(state));
}

} // namespace oddjobs::bag_drop
