#include "bag_drop/at_a_puzzle.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/carousels.hpp"

namespace oddjobs::bag_drop {
namespace {

using benday::Button;
using benday::Input;

Tuning usual_tuning() {
    return load_tuning(std::array{project_folder() / "data/tuning/bag-drop.toml"});
}

Sheet carousel(std::string_view name) {
    const Sheet sheet =
        read_sheet(project_folder() / "data/carousels" / (std::string(name) + ".csv"));
    return with_colours(sheet, hue_count, {"rush", "colours"});
}

/// Two seats at the ring, whose first junction is the first seat's.
class OnTheRing : public testing::Test {
public:
    void play(const Input& first = {}, const Input& second = {}) {
        step(state, std::array{first, second});
        heard.insert(heard.end(), state.events.begin(), state.events.end());
    }

    void play_until(const std::function<bool()>& is_done) {
        for (int tick = 0; tick < 3000 && !is_done(); ++tick) {
            play();
        }
        ASSERT_TRUE(is_done());
    }

    void hammer(int hits) {
        for (; hits > 0; --hits) {
            play({}, pressing(Button::attack));
            play();
        }
    }

    /// Until the first bag of a form is in the middle of a junction.
    void bring(Form form, int junction) {
        play();
        play(saying("fire odd-bags"));
        play_until([&] {
            return std::ranges::any_of(rush.hall().bags(), [&](const Bag& bag) {
                return bag.form == form &&
                       benday::within(bag.pose.position, rush.junctions()[junction].tile, 0.15f);
            });
        });
    }

    void bring_pushers() {
        Terms terms = rush.terms();
        terms.hazards.set(static_cast<std::size_t>(Hazard::pushers));
        rush.set_terms(terms);
    }

    void work(int junction) {
        const Input input = at_tile(state.board(), "turn", rush.junctions()[junction].tile);
        rush.junctions()[junction].owner == 0 ? play(input) : play({}, input);
    }

    auto count(Happening what) const {
        return std::ranges::count(heard, what, &Event::what);
    }

    State state{
        std::make_unique<Rush>(Board(carousel("ring")), usual_tuning(), Rush::Start{"ring", 2}), 2};
    Rush& rush = *state.rush;
    std::vector<Event> heard;
};

TEST_F(OnTheRing, OnlyItsOwnSeatTurnsAJunction) {
    const Input turn = at_tile(state.board(), "turn", rush.junctions()[0].tile);
    play({}, turn);
    EXPECT_EQ(state.gates()[0].way, 0);
    play(turn);
    EXPECT_EQ(state.gates()[0].way, 1);
}

TEST_F(OnTheRing, ALongBagJamsAJunctionThatTurnsUnderItAndBagsQueueUntilItIsHammered) {
    bring(Form::lengthy, 0);
    work(0);
    work(0);
    ASSERT_EQ(count(Happening::jammed), 1);
    const int number = rush.troubles().snags().at(0).bag.value();
    const vec2 place = rush.hall().find_bag(number)->pose.position;
    play_until([&] { return count(Happening::cracked) > 0; });
    EXPECT_EQ(rush.hall().find_bag(number)->pose.position, place);
    hammer(3);
    EXPECT_THAT(rush.troubles().snags(), testing::IsEmpty());
    play_until([&] { return rush.hall().find_bag(number)->pose.position.x > place.x + 4; });
}

TEST_F(OnTheRing, APusherShovesOffWhatIsBeforeItAndCracksAVase) {
    bring_pushers();
    const auto pusher = static_cast<int>(
        std::ranges::find(rush.junctions(), true, &Junction::is_pusher) - rush.junctions().begin());
    bring(Form::fragile, pusher);
    work(pusher);
    EXPECT_EQ(count(Happening::cracked), 1);
    play_until([&] { return state.delivered() + state.lost() > 0; });
    EXPECT_EQ(count(Happening::boarded) + count(Happening::went_astray), 1);
    EXPECT_EQ(state.gates()[pusher].way, 0);
}

TEST_F(OnTheRing, ABeltSparksBeforeItStopsAndCanBeMendedThen) {
    play(saying("fire breakdown"));
    EXPECT_THAT(rush.troubles().stalled(state.board()), testing::IsEmpty());
    hammer(3);
    play(saying("fire breakdown"));
    play_until([&] { return count(Happening::broke_down) > 0; });
    EXPECT_EQ(count(Happening::mended), 1);
    EXPECT_EQ(rush.troubles().stalled(state.board()).size(), 2U);
    play_until([&] { return count(Happening::knocked) > 0; });
}

TEST_F(OnTheRing, TwoFlightsSwapGatesAfterAWarning) {
    play(saying("fire gate-change"));
    const GateChange change = rush.troubles().changes().at(0);
    const Hue hue = state.board().at(change.one).hue;
    play_until([&] { return count(Happening::gates_changed) > 0; });
    EXPECT_GT(state.tick, benday::to_ticks(3));
    EXPECT_EQ(state.board().at(change.other).hue, hue);
    EXPECT_NE(state.board().at(change.one).hue, hue);
}

TEST(Carousels, KeepBagsCirclingReachEveryFlightAndGiveEachSeatAJunction) {
    for (const std::string_view name : carousel_names) {
        SCOPED_TRACE(name);
        const Board board(name == "duel" ? with_mirror_image(carousel(name)) : carousel(name));
        EXPECT_EQ(
            try_gates(board, board.bags(), Gates(board.gates().size())).failure.value().mishap,
            Mishap::late);
        for (int side = 0; side < std::ssize(board.feeders()); ++side) {
            for (const Tile flight : flights_of(board, side)) {
                EXPECT_LT(board.distance(board.feeders()[side], board.at(flight).hue),
                          Board::out_of_reach);
            }
        }
        for (int seats = static_cast<int>(board.feeders().size()); seats <= benday::most_seats;
             ++seats) {
            std::set<int> owners;
            for (const Junction& junction : share_out_junctions(board, {seats})) {
                owners.insert(junction.owner);
                EXPECT_EQ(side_of_seat(board, {seats}, junction.owner),
                          side_at(board, junction.tile));
            }
            EXPECT_EQ(std::ssize(owners), seats);
        }
    }
}

} // namespace
} // namespace oddjobs::bag_drop
