#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/poster.hpp"
#include "oddjobs/jobs/bin_day/career/announcements.hpp"
#include "oddjobs/jobs/bin_day/career/contracts.hpp"
#include "oddjobs/jobs/bin_day/career/play.hpp"
#include "oddjobs/jobs/bin_day/career/run.hpp"
#include "oddjobs/jobs/bin_day/pages/pages.hpp"
#include "oddjobs/jobs/bin_day/pages/run_page.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

constexpr std::array<std::string_view, reward_names.size()> reward_icons{
    "star", "coin", "truck", "rotate", "piggy_bank", "heart"};
constexpr std::array<std::string_view, catch_names.size()> catch_icons{"tea",  "star",  "lock",
                                                                       "coin", "truck", "helmet"};

constexpr float term_step = 68;
constexpr float twist_step = 88; ///< Its note may take two lines.
constexpr float clauses_end = 542;

/// One line of a contract.
struct Clause {
    std::string icon;
    std::string title;
    std::string note;
    Colour fill = palette::white;
    bool is_new = false;
    float step = term_step;
};

void draw_clause(Pen& pen, const Rect& area, const Clause& clause) {
    constexpr float text_left = 72;
    const float room = area.size.x - text_left - 8;
    pen.canvas.card(area, {.fill = clause.fill, .shadow = 3});
    pen.canvas.icon(clause.icon, area.corner + vec2{36, area.size.y / 2}, 50, palette::red);
    pen.canvas.text(clause.title, area.corner + vec2{text_left, 18}, benday::Align::left,
                    {.size = 23, .room = room});
    pen.canvas.text(clause.note, area.corner + vec2{text_left, area.size.y / 2 + 13},
                    benday::Align::left,
                    {.size = 18, .room = room, .lines = clause.step > term_step ? 2 : 1});
    if (clause.is_new) {
        const benday::Canvas::Scope stuck =
            pen.canvas.place({.at = area.corner + vec2{area.size.x - 44, 8}, .tilt = 8});
        pen.canvas.card(benday::centred({}, {92, 30}), {.fill = palette::red, .shadow = 2});
        pen.canvas.text(pen.text("CONTRACT_NEW"), {}, benday::Align::centre,
                        {.size = 20, .colour = palette::white, .room = 86});
    }
}

/// One contract on each page, under a picture of such a day as bots play it.
class ContractsPage : public RunPage {
public:
    ContractsPage(Book& book, RunKind kind)
        : RunPage(book, kind), contracts_(deal_contracts(tuning(), career(), run())) {}

    std::string first_focus() const override {
        return id_of(0);
    }

    void advance() override {
        RunPage::advance();
        for (int side = 0; side < std::ssize(posters_); ++side) {
            std::optional<Poster>& poster = posters_.at(side);
            if (!poster) {
                poster.emplace(context().jobs.named(facts().name), sample_day(side),
                               Poster::Blank{poster_area(side), palette::glass, "bins"});
            }
            poster->advance(context(), (book().focus() == id_of(1)) == (side == 1));
        }
    }

    void rest() override {
        for (std::optional<Poster>& poster : posters_) {
            poster.reset();
        }
    }

    void hear(benday::Signals& signals) override {
        RunPage::hear(signals);
        drop_hasty_presses(signals);
    }

    void draw_left(Pen& pen) override {
        const bool is_shut = run().shop == ShopDoor::shut;
        pen.heading(left_page, pen.text(is_shut ? "CONTRACT_TITLE_SHUT" : "CONTRACT_TITLE"));
        draw_contract(pen, 0);
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        pen.heading(right_page, name_of_next_day(pen.frame.locale, run()));
        draw_contract(pen, 1);
    }

private:
    static std::string id_of(int side) {
        return "contract " + std::to_string(side + 1);
    }

    static const Rect& page_of(int side) {
        return side == 0 ? left_page : right_page;
    }

    /// Its streets are not the day's own, so that it gives nothing away.
    benday::Options sample_day(int side) const {
        const Run sample{
            .seed = id_of(side), .days_done = run().days_done, .contract = contracts_.at(side)};
        benday::Options options = context().next_options(facts());
        set_next_day(options, sample);
        options.seats = benday::most_seats;
        return options;
    }

    Rect poster_area(int side) const {
        constexpr float top = 58;
        const std::size_t twists = std::max<std::size_t>(contracts_.at(side).twists.size(), 1);
        const float bottom =
            clauses_end - 2 * term_step - twist_step * static_cast<float>(twists) - 6;
        return on_page(page_of(side), {0, top}, {532, bottom - top});
    }

    static Clause variant_clause(const Pen& pen, std::string_view prefix, std::string_view name) {
        const std::string key = key_for(prefix, name);
        return {.icon = icon_of_variant(name),
                .title = pen.text(key),
                .note = pen.text(key + "_NOTE"),
                .step = twist_step};
    }

    Clause reward_clause(const Pen& pen, Reward reward) const {
        const auto index = static_cast<std::size_t>(reward);
        const std::string key = key_for("REWARD_", reward_names.at(index));
        Clause clause{.icon = std::string(reward_icons.at(index)), .fill = palette::mint};
        const std::optional<PowerUp> gift = gift_for(tuning(), career(), run());
        if (reward == Reward::gear && gift) {
            const std::string gear = key_for("GEAR_", facts_of(*gift).name);
            clause.icon = facts_of(*gift).name;
            clause.title = pen.text(key, {{"GEAR", pen.text(gear)}});
            clause.note = pen.text(key + "_NOTE");
            return clause;
        }
        clause.title = pen.text(key, {{"MONEY", bonus_for(tuning(), run())},
                                      {"REROLLS", tuning().free_rerolls},
                                      {"PERCENT", tuning().sale_percent}});
        clause.note = pen.text(key + "_NOTE");
        return clause;
    }

    std::vector<Clause> clauses_of(const Pen& pen, const Contract& contract) const {
        std::vector<Clause> clauses;
        for (const std::string& twist : contract.twists) {
            clauses.push_back(variant_clause(pen, "TWIST_", twist));
            clauses.back().is_new = std::ranges::count(career().twists_played, twist) == 0;
        }
        if (run().mode() != round_mode) {
            clauses.push_back(variant_clause(pen, "MODE_", run().mode()));
        }
        clauses.push_back(reward_clause(pen, contract.reward));
        const auto snag = static_cast<std::size_t>(contract.snag);
        const std::string key = key_for("CATCH_", catch_names.at(snag));
        clauses.push_back({std::string(catch_icons.at(snag)), pen.text(key),
                           pen.text(key + "_NOTE"), mix(palette::walls[1], palette::white, 0.45f)});
        return clauses;
    }

    void draw_contract(Pen& pen, int side) {
        const Rect& page = page_of(side);
        if (std::optional<Poster>& poster = posters_.at(side)) {
            poster->draw(pen);
        } else {
            pen.panel(poster_area(side), palette::road);
        }
        float top = poster_area(side).corner.y + poster_area(side).size.y + 12;
        for (const Clause& clause : clauses_of(pen, contracts_.at(side))) {
            draw_clause(pen, {{page.corner.x, top}, {page.size.x, clause.step - 10}}, clause);
            top += clause.step;
        }
        pen.button(on_page(page, {side == 0 ? 176 : 0, 554}, {side == 0 ? 356 : 532, 60}),
                   pen.text("CONTRACT_SIGN"), palette::lawn,
                   {.id = id_of(side), .press = [this, side] {
                        play_cue("stamp");
                        play_run(book(), kind(), contracts_.at(side));
                    }});
    }

    std::array<Contract, 2> contracts_;
    std::array<std::optional<Poster>, 2> posters_;
};

} // namespace

MakePage contracts_page(RunKind kind) {
    return [kind](Book& book) {
        return std::make_unique<ContractsPage>(book, kind);
    };
}

} // namespace oddjobs::bin_day
