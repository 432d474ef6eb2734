#include "oddjobs/book/contest_page.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/seed_question.hpp"
#include "oddjobs/screens/boss.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs {
namespace {

struct TeamChoice {
    std::string_view key;
    benday::Teams teams;
};

/// By rising number of seats.
constexpr std::array line_ups{
    TeamChoice{"DUST_SINGLES", {2, false}}, TeamChoice{"DUST_THIRD_ALONE", {3, true}},
    TeamChoice{"DUST_SECOND_ALONE", {3, false}}, TeamChoice{"DUST_RIVALS", {4, false}},
    TeamChoice{"DUST_PARTNERS", {4, true}}};

} // namespace

ContestPage::ContestPage(Book& book, const benday::Job& job, std::span<const int> matches_won,
                         Seats seats)
    : LobbyPage(book), options(default_options(job.facts())), job_(job), seats_(seats),
      line_up_(line_up_of(options)) {
    options.seed.clear();
    while (skill_ + 1 < std::ssize(matches_won) && matches_won[skill_] > 0) {
        ++skill_;
    }
}

std::string ContestPage::first_focus() const {
    return "match";
}

benday::SeatSet ContestPage::seats_filled() const {
    return teams().seats_of(0) | teams().seats_of(1) | seating().people();
}

bool ContestPage::draw_boss_or_settings(Pen& pen, const Rect& area, const std::string& words,
                                        const std::string& first_setting) {
    if (shows_settings_) {
        return true;
    }
    const Rect office{area.corner + vec2{0, 6}, area.size - vec2{0, 6}};
    const vec2 foot = office.corner + vec2{0, office.size.y};
    pen.panel(office, palette::roofs[3]);
    draw_boss(pen.frame, foot + vec2{80, -2}, std::min(office.size.y / 250, 0.85f), seconds());
    draw_balloon(pen.canvas, {office.corner + vec2{190, 16}, {328, office.size.y - 84}},
                 foot + vec2{132, -84}, words, 22);
    pen.caption(office, pen.text(key_for("", job_.facts().name)));
    const auto open = [this, first_setting] {
        shows_settings_ = true;
        book().move_focus(first_setting);
    };
    pen.button({foot + vec2{206, -52}, {306, 38}}, pen.text("CONTEST_SETTINGS"), palette::white,
               {.id = "settings", .press = open});
    return false;
}

void ContestPage::draw_choice(Pen& pen, Rect& row, const std::string& key, const std::string& value,
                              const std::function<void(int)>& step) {
    pen.stepper(row, pen.text(key), value, {.id = key, .step = step}, 0.34f);
    row.corner.y += row.size.y + 10;
}

void ContestPage::draw_teams_and_bots(Pen& pen, Rect& row) {
    draw_choice(pen, row, "DUST_TEAMS", pen.text(line_ups.at(line_up()).key), [this](int step) {
        line_up_ = first_offered(stepped(line_up(), step, line_ups.size()), step);
    });
    draw_choice(pen, row, "DUST_BOTS", pen.text(key_for("SKILL_", benday::skill_names.at(skill_))),
                [this](int step) { skill_ = stepped(skill_, step, benday::skill_names.size()); });
}

void ContestPage::draw_names(Pen& pen, Rect& row, const std::string& key, std::string_view prefix,
                             std::span<const std::string_view> names, std::string& chosen) {
    draw_choice(pen, row, key, pen.text(key_for(prefix, chosen)), [names, &chosen](int step) {
        const auto index = static_cast<int>(std::ranges::find(names, chosen) - names.begin());
        chosen = names[stepped(index, step, names.size())];
    });
}

void ContestPage::step_difficulty(int step) {
    options.difficulty = 1 + stepped(options.difficulty - 1, step, benday::hardest_difficulty);
}

void ContestPage::step_twist(int step, std::vector<std::string_view> choices) {
    choices.insert(choices.end(), job_.facts().twists.begin(), job_.facts().twists.end());
    const int index = benday::find_name(choices, options.twist).value_or(0);
    options.twist = choices.at(stepped(index, step, choices.size()));
}

void ContestPage::draw_foot(Pen& pen, const MakePage& lessons, const std::string& seed_prefix) {
    pen.button(on_page(right_page, {0, 572}, {256, 42}), pen.text("LESSONS_TITLE"), palette::white,
               {.id = "lessons", .press = [this, lessons] {
                    book().turn_to(lessons);
                }});
    const auto ask_seed = [this, seed_prefix] {
        ask_for_seed(book(), {seed_prefix, options.seed, job_.facts(),
                              [this](const std::string& seed) {
                                  options.seed = seed;
                                  options.twist = code_ ? "" : options.twist;
                              },
                              [this](const benday::Options& code) {
                                  take_code(code);
                              }});
    };
    pen.button(on_page(right_page, {276, 572}, {256, 42}),
               options.seed.empty() ? pen.text("DUST_ANY_SEED")
                                    : pen.text("DAY_SEED", {{"SEED", options.seed}}),
               palette::white, {.id = "seed", .press = ask_seed});
}

std::string ContestPage::strongest_beaten(const Pen& pen, std::span<const int> matches_won) {
    std::string strongest = "-";
    for (std::size_t skill = 0; skill < matches_won.size(); ++skill) {
        if (matches_won[skill] > 0) {
            strongest = pen.text(key_for("SKILL_", benday::skill_names.at(skill)));
        }
    }
    return strongest;
}

benday::Teams ContestPage::teams() const {
    return line_ups.at(line_up()).teams;
}

benday::Skill ContestPage::skill() const {
    return static_cast<benday::Skill>(skill_);
}

benday::Options ContestPage::next_match() const {
    benday::Options next = options;
    next.seed = next.seed.empty() ? profile().new_seed() : next.seed;
    next.seats = teams().seats;
    return with_attempt_of(code_, next);
}

int ContestPage::line_up() const {
    return first_offered(line_up_, 1);
}

/// A line-up is offered if it has room for all who have joined.
int ContestPage::first_offered(int from, int step) const {
    const auto is_offered = [&](const benday::Teams& teams) {
        return (teams.seats % 2 == 0 || seats_ == Seats::even_or_odd) &&
               std::cmp_greater_equal(teams.seats, seating().people().count());
    };
    while (!is_offered(line_ups.at(from).teams)) {
        from = stepped(from, step < 0 ? -1 : 1, line_ups.size());
    }
    return from;
}

int ContestPage::line_up_of(const benday::Options& match) const {
    const int seats = seats_ == Seats::even ? match.seats + match.seats % 2 : match.seats;
    const bool are_partners = seats > 2 && match.mode == "partners";
    const auto* found = std::ranges::find_if(line_ups, [&](const TeamChoice& line_up) {
        return line_up.teams.seats == seats && line_up.teams.are_partners == are_partners;
    });
    return static_cast<int>(found - line_ups.begin());
}

/// A friend's code sets the whole match.
void ContestPage::take_code(const benday::Options& code) {
    options.seed = code.seed;
    options.seats = code.seats;
    options.difficulty = code.difficulty;
    options.place = code.place;
    options.mode = code.mode;
    options.twist = code.twist;
    line_up_ = line_up_of(options);
    code_ = code;
    shows_settings_ = true;
}

} // namespace oddjobs
