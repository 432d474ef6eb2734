#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/module/job_list.hpp"
#include "oddjobs/profile/seat_names.hpp"
#include "oddjobs/screens/round_wording.hpp"
#include "oddjobs/screens/sheets.hpp"
#include "oddjobs/screens/story/story.hpp"
#include "oddjobs/screens/story/watch_screen.hpp"

namespace oddjobs {
namespace {

/// The games that are kept, from the newest back. The one in focus plays in a panel.
class ReplaysPage : public Page {
public:
    explicit ReplaysPage(Book& book) : Page(book), games_(context().kept_games.list()) {}

    std::string first_focus() const override {
        return games_.empty() ? "back" : id_of(games_.front());
    }

    void advance() override {
        try {
            if (loading_.is_ready()) {
                replay_ = loading_.take();
            }
            if (!loading_.is_pending() && !games_.empty() && shown_ != wanted_) {
                shown_ = wanted_;
                rest();
                footage_ = footage_of(context(), games_.at(wanted_).file.filename().string());
                loading_ = footage_->load(0);
            }
        } catch (const benday::Error& /*problem*/) {
            is_unplayable_ = true;
        }
        if (replay_) {
            replay_->advance();
        }
    }

    void rest() override {
        replay_.reset();
        footage_.reset();
        is_unplayable_ = false;
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text("REPLAYS_TITLE"));
        if (games_.empty()) {
            pen.note(on_page(left_page, {0, 72}, {532, 130}), pen.text("REPLAYS_NONE"));
        }
        for (const int index : sheets_.shown(games_.size())) {
            draw_game(pen, on_page(left_page, {0, 62 + 62 * sheets_.place_of(index)}, {532, 48}),
                      index);
        }
        draw_back_button(pen);
        sheets_.draw(pen, on_page(left_page, {176, 572}, {356, 42}));
    }

    void draw_right(Pen& pen) override {
        const Rect panel = on_page(right_page, {0, 8}, {532, 420});
        if (replay_ && footage_) {
            pen.live_panel(panel, palette::blue,
                           [this](const benday::Frame& frame) { replay_->draw(frame); });
            const int seconds = footage_->length() / benday::ticks_per_second;
            pen.tag(panel, benday::minutes_and_seconds(seconds));
            const benday::Recording& recording = *footage_->recording;
            benday::SeatSet seats;
            for (int seat = 0; seat < recording.options.seats; ++seat) {
                seats.set(seat);
            }
            pen.paragraph(
                on_page(right_page, {0, 440}, {532, 56}),
                seat_names(pen.frame.locale, {.people = seats, .names = recording.names}, seats));
        } else {
            pen.panel(panel, palette::blue);
            pen.canvas.icon(is_unplayable_ ? "question" : "loop", panel.centre(), 200);
        }
        pen.note(on_page(right_page, {0, 508}, {532, 104}),
                 pen.text("REPLAYS_NOTE", {{"GAMES", static_cast<int>(KeptGames::most_games)},
                                           {"MEGABYTES", static_cast<int>(KeptGames::most_bytes /
                                                                          benday::megabyte)}}),
                 20);
    }

private:
    static std::string id_of(const KeptGames::Game& game) {
        return "game " + std::to_string(game.number);
    }

    void draw_game(Pen& pen, const Rect& row, int index) {
        const KeptGames::Game& game = games_.at(index);
        if (pen.enlist(row, {.id = id_of(game), .press = [this, game] {
                                 watch(game);
                             }})) {
            wanted_ = index;
        }
        std::string title = pen.text(benday::key_for("", game.job));
        if (game.round != nullptr) {
            title += ": " + text_of(pen.frame.locale, *game.round);
        }
        pen.record(row, job_module(game.job).pages().icon, title, game.day);
    }

    void watch(const KeptGames::Game& game) {
        const auto tell = [this](const std::string& cause) {
            book().tell({book().locale().text("TROUBLE_NOT_LOADED"), cause});
        };
        try {
            context().screens.push<WatchScreen>(context(), read_recording(game.file), tell);
            book().rest();
            shown_ = -1;
        } catch (const benday::Error& problem) {
            tell(problem.what());
        }
    }

    std::vector<KeptGames::Game> games_;
    Sheets sheets_{8};
    int wanted_ = 0;
    int shown_ = -1;
    std::optional<Footage> footage_;
    ReplayTask loading_;
    std::unique_ptr<Replay> replay_;
    bool is_unplayable_ = false; ///< The one in focus. A press on it tells why.
};

} // namespace

std::unique_ptr<Page> make_replays_page(Book& book) {
    return std::make_unique<ReplaysPage>(book);
}

} // namespace oddjobs
