#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/lobby_page.hpp"
#include "oddjobs/book/party/party_rounds.hpp"
#include "oddjobs/book/party/party_wording.hpp"
#include "oddjobs/module/job_list.hpp"

namespace oddjobs {
namespace {

/// Party night's own pages: the lobby, and the playlist.
class PartyPage : public LobbyPage {
public:
    explicit PartyPage(Book& book) : LobbyPage(book), plan_{.seed = profile().new_seed()} {
        plan_.skill = benday::Skill::clumsy;
        if (const PartyNight* night = unfinished_night()) {
            plan_ = night->plan;
            plan_.seed = profile().new_seed();
        }
        make_list();
    }

    std::string first_focus() const override {
        return unfinished_night() != nullptr ? "carry on" : "start";
    }

    void draw_right(Pen& pen) override {
        draw_playlist(pen);
        Rect row = on_page(right_page, {0, 324}, {532, 38});
        const auto add = [&](const std::string& key, const std::string& value,
                             const std::function<void(int)>& change) {
            const auto step = [this, change](int by) {
                change(by);
                is_planning_ = true;
                make_list();
            };
            pen.stepper(row, pen.text(key), value, {.id = key, .step = step});
            row.corner.y += 50;
        };
        add("PARTY_ROUNDS", std::to_string(playlist_.size()),
            [this](int step) { plan_.laps = 1 + stepped(plan_.laps - 1, step, most_party_laps); });
        add("DAY_DIFFICULTY", std::to_string(plan_.difficulty), [this](int step) {
            plan_.difficulty = 1 + stepped(plan_.difficulty - 1, step, benday::hardest_difficulty);
        });
        const auto skill = static_cast<int>(plan_.skill);
        add("DUST_BOTS", pen.text(key_for("SKILL_", benday::skill_names.at(skill))),
            [this, skill](int step) {
                plan_.skill =
                    static_cast<benday::Skill>(stepped(skill, step, benday::skill_names.size()));
            });
        draw_buttons(pen);
    }

private:
    /// Contests need four, so bots cannot be switched off.
    benday::SeatSet seats_filled() const override {
        return benday::every_seat;
    }

    void draw_bots_switch(Pen& pen) override {
        pen.note(on_page(left_page, {0, 498}, {532, 62}), pen.text("PARTY_RULES"), 18);
    }

    /// Null if there is none.
    const PartyNight* unfinished_night() const {
        const std::optional<PartyNight>& night = context().party;
        return night && !night->scores.empty() && !night->is_over() ? &*night : nullptr;
    }

    void make_list() {
        plan_.season = profile().preferences->season_now();
        playlist_ = make_playlist(plan_, *profile().save);
    }

    void shuffle() {
        plan_.seed = profile().new_seed();
        is_planning_ = true;
        make_list();
    }

    void start() {
        make_list();
        context().party = PartyNight{plan_, playlist_};
        shuffle();
        is_planning_ = false;
        play_party_round(book());
    }

    /// A row of tickets for each lap: those of an unfinished night, until another is planned.
    void draw_playlist(Pen& pen) const {
        const PartyNight* night = is_planning_ ? nullptr : unfinished_night();
        const std::vector<PartyRound>& rounds = night != nullptr ? night->playlist : playlist_;
        const int played = night != nullptr ? static_cast<int>(night->scores.size()) : 0;
        const Rect panel = on_page(right_page, {0, 8}, {532, 296});
        pen.panel(panel, palette::roofs[3]);
        pen.caption(panel, night != nullptr ? round_name(pen.frame.locale, *night, played)
                                            : pen.text("PARTY_NIGHT"));
        const auto rounds_in_a_lap = static_cast<int>(job_modules().size());
        const float width = 510.0f / static_cast<float>(rounds_in_a_lap);
        const float laps = static_cast<float>(rounds.size()) / rounds_in_a_lap;
        const float height = std::min(220 / laps, 170.0f);
        const float top = 154 - height * laps / 2;
        for (int index = 0; index < std::ssize(rounds); ++index) {
            const vec2 cell{benday::ivec2{index % rounds_in_a_lap, index / rounds_in_a_lap}};
            const vec2 centre = vec2{11 + width / 2, top + height / 2} + cell * vec2{width, height};
            const benday::Canvas::Scope placed =
                pen.canvas.place({.at = panel.corner + centre,
                                  .tilt = index % 2 == 0 ? -2.0f : 2.0f,
                                  .opacity = index < played ? 0.35f : 1});
            draw_ticket(pen, rounds.at(index), {width - 8, height - 10});
        }
        const PartyCareer& career = profile().save->party_night;
        if (career.nights > 0) {
            pen.tag(panel, pen.text("PARTY_RECORD", {{"WON", career.won},
                                                     {"NIGHTS", career.nights},
                                                     {"BEST", career.best}}));
        }
    }

    static void draw_ticket(Pen& pen, const PartyRound& round, vec2 size) {
        pen.canvas.card(benday::centred({}, size), {.shadow = 4, .corner = 8});
        const bool is_named = size.y > 150;
        pen.canvas.icon(icon_of(round), {0, is_named ? -30 : 0},
                        std::min({size.x - 12, size.y - 12, 72.0f}));
        if (is_named) {
            pen.paragraph(benday::centred({0, 42}, {size.x - 6, 64}),
                          title_of(pen.frame.locale, round), 18);
        }
    }

    void draw_buttons(Pen& pen) {
        const bool can_carry_on = unfinished_night() != nullptr;
        pen.button(on_page(right_page, {0, 478}, {can_carry_on ? 256 : 532, 76}),
                   pen.text(can_carry_on ? "PARTY_START_AFRESH" : "PARTY_START"),
                   can_carry_on ? palette::white : palette::lawn, {.id = "start", .press = [this] {
                                                                       start();
                                                                   }});
        if (can_carry_on) {
            pen.button(on_page(right_page, {276, 478}, {256, 76}), pen.text("MENU_CARRY_ON"),
                       palette::lawn, {.id = "carry on", .press = [this] {
                                           book().turn_to(make_scoreboard_page);
                                       }});
        }
        pen.button(on_page(right_page, {0, 572}, {256, 42}), pen.text("PARTY_SHUFFLE"),
                   palette::white, {.id = "shuffle", .press = [this] {
                                        shuffle();
                                    }});
        pen.button(on_page(right_page, {276, 572}, {256, 42}), pen.text("OUTFITTERS_TITLE"),
                   palette::walls[0], {.id = "outfitters", .press = [this] {
                                           book().turn_to(make_outfitters_page);
                                       }});
    }

    PartyPlan plan_;
    std::vector<PartyRound> playlist_;
    bool is_planning_ = false;
};

} // namespace

std::unique_ptr<Page> make_party_page(Book& book) {
    return std::make_unique<PartyPage>(book);
}

} // namespace oddjobs
