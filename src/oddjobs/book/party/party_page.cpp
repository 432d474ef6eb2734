#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/book/lobby_page.hpp"
#include "oddjobs/book/party/party_rounds.hpp"
#include "oddjobs/book/party/results_page.hpp"
#include "oddjobs/screens/boss.hpp"

namespace oddjobs {
namespace {

constexpr int rounds_step = 5;
constexpr int longest_offered_night = 15;

/// Party night's lobby, where a night is planned.
class PartyPage : public LobbyPage {
public:
    explicit PartyPage(Book& book) : LobbyPage(book) {
        plan_.skill = benday::Skill::clumsy;
        if (context().party) {
            plan_ = context().party.value_or(PartyNight{}).plan;
        }
    }

    std::string first_focus() const override {
        return unfinished_night() != nullptr ? "carry on" : "start";
    }

    void draw_right(Pen& pen) override {
        draw_jobs(pen);
        Rect row = on_page(right_page, {0, 346}, {532, 40});
        const auto add = [&](const std::string& key, const std::string& value,
                             const std::function<void(int)>& step) {
            pen.stepper(row, pen.text(key), value, {.id = key, .step = step});
            row.corner.y += 56;
        };
        add("PARTY_ROUNDS", std::to_string(plan_.rounds), [this](int step) {
            plan_.rounds = rounds_step * (1 + stepped(plan_.rounds / rounds_step - 1, step,
                                                      longest_offered_night / rounds_step));
        });
        add("DAY_DIFFICULTY", std::to_string(plan_.difficulty), [this](int step) {
            plan_.difficulty = 1 + stepped(plan_.difficulty - 1, step, benday::hardest_difficulty);
        });
        const auto skill = static_cast<int>(plan_.skill);
        add("DUST_BOTS", pen.text(benday::key_for("SKILL_", benday::skill_names.at(skill))),
            [this, skill](int step) {
                plan_.skill =
                    static_cast<benday::Skill>(stepped(skill, step, benday::skill_names.size()));
            });
        draw_buttons(pen);
    }

private:
    /// Every round is for four, so bots cannot be switched off.
    benday::SeatSet seats_filled() const override {
        return benday::every_seat;
    }

    void draw_bots_switch(Pen& pen) override {
        const PartyCareer& career = profile().save->party_night;
        if (career.nights == 0) {
            return;
        }
        pen.record(
            on_page(left_page, {0, 508}, {532, 42}), "trophy",
            pen.text("PARTY_RECORD",
                     {{"WON", career.won}, {"NIGHTS", career.nights}, {"BEST", career.best}}),
            "");
    }

    /// Null if there is none.
    const PartyNight* unfinished_night() const {
        const std::optional<PartyNight>& night = context().party;
        return night && !night->scores.empty() && !night->is_over() ? &*night : nullptr;
    }

    void start() {
        plan_.seed = profile().new_seed();
        plan_.season = profile().preferences->season_now();
        context().party = PartyNight{.plan = plan_};
        play_party_round(book());
    }

    void ask_to_start() {
        if (unfinished_night() == nullptr) {
            start();
            return;
        }
        const benday::Locale& locale = book().locale();
        book().tell({.title = locale.text("PARTY_START_AFRESH"),
                     .text = locale.text("PARTY_START_AFRESH_NOTE"),
                     .answers = {{locale.text("PARTY_START"),
                                  [this] {
                                      start();
                                  }},
                                 {locale.text("BOOK_BACK")}},
                     .is_risky = true});
    }

    void draw_jobs(Pen& pen) {
        const Rect panel = on_page(right_page, {0, 8}, {532, 318});
        pen.panel(panel, palette::roofs[3]);
        draw_boss(pen.frame, panel.corner + vec2{70, 180}, 0.68f, seconds());
        draw_balloon(pen.canvas, {panel.corner + vec2{150, 46}, {368, 118}},
                     panel.corner + vec2{112, 122}, pen.text("PARTY_RULES"), 21);
        pen.caption(panel, pen.text("PARTY_NIGHT"));
        const float width = 510.0f / static_cast<float>(job_modules().size());
        Rect ticket{panel.corner + vec2{18, 178}, {width - 14, 124}};
        for (const JobModule& job : job_modules()) {
            draw_ticket(pen, ticket, job);
            ticket.corner.x += width;
        }
    }

    /// A press switches its job off or on. The last one stays on.
    void draw_ticket(Pen& pen, const Rect& area, const JobModule& job) {
        const std::string name(job.facts().name);
        const bool is_off = plan_.jobs_off.contains(name);
        Menu::Control control{.id = "with " + name};
        if (is_off) {
            control.press = [this, name] {
                plan_.jobs_off.erase(name);
            };
        } else if (plan_.jobs_off.size() + 1 < job_modules().size()) {
            control.press = [this, name] {
                plan_.jobs_off.insert(name);
            };
        }
        pen.enlist(area, std::move(control));
        pen.canvas.card(
            area, {.fill = is_off ? palette::pavement : palette::paper, .shadow = 0, .corner = 8});
        {
            const benday::Canvas::Scope faded = pen.canvas.place({.opacity = is_off ? 0.35f : 1});
            pen.canvas.icon(job.pages().icon, area.corner + vec2{area.size.x / 2, 34}, 52);
            // A long word is set smaller than the canvas would go.
            const benday::Canvas::Scope small =
                pen.canvas.place({.at = area.corner + vec2{area.size.x / 2, 84}, .scale = 0.8f});
            pen.paragraph(benday::centred({}, {(area.size.x - 4) / 0.8f, 52}),
                          pen.text(benday::key_for("", name)), 21);
        }
        const Rect pill = benday::centred(area.corner + vec2{area.size.x / 2, 120}, {62, 24});
        pen.canvas.card(pill, {.fill = is_off ? palette::white : palette::lawn,
                               .border = 2,
                               .shadow = 0,
                               .corner = 12});
        pen.canvas.text(pen.text(is_off ? "CHOICE_OFF" : "CHOICE_ON"), pill.centre(),
                        benday::Align::centre, {.size = 18, .room = 58});
    }

    void draw_buttons(Pen& pen) {
        const bool can_carry_on = unfinished_night() != nullptr;
        pen.button(on_page(right_page, {0, 526}, {can_carry_on ? 256 : 532, 88}),
                   pen.text(can_carry_on ? "PARTY_START_AFRESH" : "PARTY_START"),
                   can_carry_on ? palette::white : palette::lawn, {.id = "start", .press = [this] {
                                                                       ask_to_start();
                                                                   }});
        if (can_carry_on) {
            pen.button(on_page(right_page, {276, 526}, {256, 88}), pen.text("MENU_CARRY_ON"),
                       palette::lawn, {.id = "carry on", .press = [this] {
                                           book().turn_to(scoreboard_with({}));
                                       }});
        }
    }

    PartyPlan plan_;
};

} // namespace

std::unique_ptr<Page> make_party_page(Book& book) {
    return std::make_unique<PartyPage>(book);
}

} // namespace oddjobs
