#include "oddjobs/jobs/bag_drop/bag_drop.hpp"

#include "benday/core/error.hpp"
#include "benday/play/proof.hpp"
#include "oddjobs/jobs/bag_drop/board/chapters.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet_text.hpp"
#include "oddjobs/jobs/bag_drop/rules/extras.hpp"
#include "oddjobs/jobs/bag_drop/rules/rules.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/carousels.hpp"
#include "oddjobs/jobs/bag_drop/shift.hpp"
#include "oddjobs/jobs/bag_drop/solver/maker.hpp"
#include "oddjobs/jobs/bag_drop/solver/solver.hpp"
#include "oddjobs/jobs/bag_drop/variants/variants.hpp"

namespace oddjobs::bag_drop {
namespace {

using benday::Error;
using benday::Options;

std::string read_map(const std::filesystem::path& file) {
    const Board checked(read_sheet(file), file.string());
    return format_sheet(checked.sheet());
}

std::vector<std::string_view> all_places() {
    std::vector<std::string_view> places{"endless", "daily", benday::own_place};
    places.insert(places.end(), level_names.begin(), level_names.end());
    return places;
}

/// The answer goes into the options, so that a replay does not depend on how fast the search was.
std::optional<Gates> answer_for(Options& options, const Board& board) {
    if (const auto known = answer_extra(board).in(options)) {
        return *known;
    }
    const Verdict verdict = solve(board, stop_after(longest_search)).value_or(Verdict{});
    answer_extra(board).set(options, verdict.solution);
    return verdict.solution;
}

class BagDrop : public benday::Job {
public:
    explicit BagDrop(const Folders& folders)
        : levels_(folders.data / "puzzles"), carousels_(folders.data / "carousels"),
          tuning_(load_tuning(folders.layers("tuning/bag-drop.toml"))) {}

    const benday::JobFacts& facts() const override {
        return bag_drop::facts();
    }

    std::uint64_t tuning_hash() const override {
        return tuning_.hash;
    }

    std::unique_ptr<benday::Game> make(const Options& options) const override {
        if (options.mode == "puzzle") {
            return make_puzzle_shift(options);
        }
        if (options.place == benday::own_place || level_index(options.place)) {
            throw Error("the mode " + options.mode +
                        " is played on carousels, so it takes no puzzle as its place");
        }
        if (options.mode != "rush") {
            return make_rush_shift(options, 0);
        }
        const auto make_attempt = [&](int attempt) {
            return make_rush_shift(options, attempt);
        };
        return make_attempt(attempt_to_play(options, make_attempt));
    }

private:
    std::string map_for(const Options& options) const {
        if (options.place == benday::own_place) {
            throw Error("the place 'own' needs a sheet: give its file as the place");
        }
        if (level_index(options.place)) {
            return read_map(levels_ / (options.place + ".csv"));
        }
        return format_sheet(make_puzzle(options.seed, options.difficulty));
    }

    /// The sheet goes into the options too, so that a recording outlives changes to its level.
    std::unique_ptr<benday::Game> make_puzzle_shift(Options options) const {
        if (options.map.empty()) {
            options.map = map_for(options);
        }
        if (const std::optional<int> index = level_index(options.place)) {
            options.difficulty =
                1 + *index * benday::hardest_difficulty / static_cast<int>(level_names.size());
        }
        Board board(parse_sheet(options.map, "the map"), "the map");
        const Standing standing = read_standing(options, board.sheet());
        std::optional<Gates> answer = answer_for(options, board);
        State state(std::make_unique<Puzzle>(std::move(board), std::move(answer), standing),
                    options.seats);
        return make_shift(std::move(options), std::move(state));
    }

    /// Each day has its own, and the seed picks one for Overtime.
    Sheet carousel_for(const Options& options) const {
        benday::Random random(options.seed, "carousel");
        const bool is_day = options.mode == "rush";
        const bool is_versus = options.mode == "versus";
        // The first carousel has one junction for each of four seats.
        const int drawn = options.mode == "overtime" || is_versus ? random.below(duel_carousel) : 0;
        const int usual = is_day ? options.difficulty - 1 : drawn;
        const int index = is_versus ? duel_carousel : carousel_extra().in(options).value_or(usual);
        const int colours = is_day ? tuning_.grades.at(options.difficulty - 1).flights : hue_count;
        const std::string file = std::string(carousel_names.at(index)) + ".csv";
        const Sheet sheet = with_colours(read_sheet(carousels_ / file), colours, random);
        return is_versus ? with_mirror_image(sheet) : sheet;
    }

    /// Versus needs a rival, so it gives someone who comes alone a second seat.
    std::unique_ptr<benday::Game> make_rush_shift(Options options, int attempt) const {
        options = with_attempt(std::move(options), attempt);
        options.seats = std::max(options.seats, options.mode == "versus" ? 2 : 1);
        const int extra_time = benday::extra_time_extra().in(options).value_or(0);
        const Rush::Start start{options.seed,
                                options.seats,
                                options.difficulty,
                                attempt,
                                benday::Teams::of(options).rivals,
                                extra_time};
        State state(std::make_unique<Rush>(Board(carousel_for(options)), tuning_, start),
                    options.seats);
        return make_shift(std::move(options), std::move(state));
    }

    std::filesystem::path levels_;
    std::filesystem::path carousels_;
    Tuning tuning_;
};

} // namespace

const benday::JobFacts& facts() {
    static const benday::JobFacts known =
        with_variants({.name = "bag-drop",
                       .rules = 3,
                       .places = all_places(),
                       .modes = {"puzzle", "rush"},
                       .extras = extras_keys(),
                       .read_map = read_map,
                       .events = {event_names.begin(), event_names.end()}},
                      variants());
    return known;
}

void set_own_puzzle(Options& options, const Board& board, const std::optional<Gates>& answer) {
    options.place = benday::own_place;
    options.map = format_sheet(board.sheet());
    answer_extra(board).set(options, answer);
}

std::unique_ptr<benday::Job> open(const Folders& folders) {
    return std::make_unique<BagDrop>(folders);
}

} // namespace oddjobs::bag_drop
