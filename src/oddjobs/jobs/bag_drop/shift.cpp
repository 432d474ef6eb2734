#include "oddjobs/jobs/bag_drop/shift.hpp"

#include "oddjobs/jobs/bag_drop/board/chapters.hpp"
#include "oddjobs/jobs/bag_drop/bot/handler_bot.hpp"
#include "oddjobs/jobs/bag_drop/rules/extras.hpp"
#include "oddjobs/jobs/bag_drop/rules/rules.hpp"
#include "oddjobs/jobs/bag_drop/view/shift_view.hpp"

namespace oddjobs::bag_drop {
namespace {

using benday::Options;
using benday::Outcome;
using benday::Report;

class Shift : public benday::Game {
public:
    Shift(Options options, State state) : options_(std::move(options)), state_(std::move(state)) {}

    const Options& options() const override {
        return options_;
    }

    void step(std::span<const benday::Input> inputs) override {
        bag_drop::step(state_, inputs);
    }

    int tick() const override {
        return state_.tick;
    }

    Outcome outcome() const override {
        return state_.outcome;
    }

    std::uint64_t hash() const override {
        return hash_of(state_);
    }

    Report stats() const override {
        Report stats = Report::Fields{{"delivered", state_.delivered()}, {"lost", state_.lost()}};
        if (state_.rush) {
            stats["goal"] = state_.rush->goal();
            stats["lives"] = state_.rush->lives();
            return stats;
        }
        const Puzzle& puzzle = *state_.puzzle;
        stats["failures"] = puzzle.standing().failures;
        stats["hints"] = puzzle.standing().hints;
        stats["failure"] = Report();
        if (const Failure* failure = state_.failure()) {
            stats["failure"] = Report::Fields{
                {"cause", mishap_names.at(static_cast<std::size_t>(failure->mishap))},
                {"bag", failure->bag + 1},
                {"cell", state_.board->sheet().name_of(failure->tile)}};
        }
        return stats;
    }

    Report::Fields inspect(const benday::Survey& /*survey*/) const override {
        const Sheet& sheet = state_.board->sheet();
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
        return {.stars = state_.stars(),
                .credits = state_.credits.bags_sent(),
                .can_be_bettered =
                    state_.puzzle && outcome() == Outcome::won && state_.stars() < 3};
    }

    std::vector<benday::Deed> deeds() const override {
        std::vector<benday::Deed> deeds;
        for (const Event& event : state_.events) {
            if (event.what == Happening::boarded) {
                deeds.push_back({"boarded", benday::every_seat});
            }
        }
        if (state_.stars() == 3) {
            deeds.push_back(
                {state_.rush ? "flawless_rush" : "flawless_puzzle", benday::every_seat});
        }
        return deeds;
    }

    /// After the last of the chapters come the made puzzles.
    std::optional<Options> next_level() const override {
        const std::optional<int> index = level_index(options_.place);
        if (outcome() != Outcome::won || (!index && options_.place != "endless")) {
            return std::nullopt;
        }
        Options next = without_extras(with_next_seed(options_));
        if (state_.rush) {
            next.difficulty = std::min(next.difficulty + 1, benday::hardest_difficulty);
        } else if (index) {
            const bool is_last = *index + 1 == std::ssize(level_names);
            next.place = is_last ? "endless" : level_names.at(*index + 1);
        }
        return next;
    }

    Options retry() const override {
        Options again = options_;
        if (state_.puzzle) {
            write_standing(again, *state_.board, state_.puzzle->standing());
        }
        return again;
    }

    Options restart() const override {
        return without_extras(options_);
    }

    std::optional<Options> another_level() const override {
        return state_.puzzle ? std::nullopt : Game::another_level();
    }

    std::unique_ptr<benday::Bot> make_bot(int seat, benday::Skill skill) const override {
        return make_handler_bot(state_, seat, skill);
    }

    std::unique_ptr<benday::View> make_view() const override {
        return make_shift_view(state_, options_);
    }

private:
    Options options_;
    State state_;
};

} // namespace

std::unique_ptr<benday::Game> make_shift(Options options, State state) {
    return std::make_unique<Shift>(std::move(options), std::move(state));
}

} // namespace oddjobs::bag_drop
