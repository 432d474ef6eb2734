#include "oddjobs/jobs/wobble_league/park/requests.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/sites.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

namespace oddjobs::wobble_league {
namespace {

using benday::Canvas;

std::string key_of_line(int task, std::string_view part) {
    return benday::key_for("GROUNDS_", task_numbered(task).terms.name) + "_" + std::string(part);
}

/// The host who is in earshot, or nobody.
int nearest_host(const Captioner& captioner) {
    float least = 5.5f;
    int nearest = nobody;
    for (int task = 0; task < std::ssize(tasks()); ++task) {
        const Terms& terms = task_numbered(task).terms;
        const float distance =
            std::min(captioner.distance_to(terms.mat), captioner.distance_to(terms.host.position));
        if (terms.room == captioner.roam.room && distance < least) {
            least = distance;
            nearest = task;
        }
    }
    return nearest;
}

/// Which of its lines the host of an attempt is saying, if any.
std::string_view line_during(const Attempt& attempt) {
    if (attempt.ruling != Ruling::open) {
        return attempt.ruling == Ruling::won ? "WON" : "LOST";
    }
    if (&task_numbered(attempt.task) != &duel_task()) {
        return {};
    }
    if (attempt.pieces.at(duel::bluff).ticks > 0) {
        return attempt.done == 1 ? "BLUFF_1" : "BLUFF_2";
    }
    const Piece& bandit = attempt.pieces.at(duel::bandit);
    return !bandit.is_done && bandit.ticks <= 0 ? "CALL" : "";
}

/// The button that a task is mostly done with.
std::optional<benday::Button> button_for(int task) {
    constexpr std::array<std::optional<benday::Button>, hidden_names.size()> buttons{
        std::nullopt, swing_button, dash_button,  dash_button,  jump_button, jump_button,
        std::nullopt, swing_button, std::nullopt, swing_button, jump_button};
    return buttons.at(task);
}

std::vector<benday::LabelPart> progress_of(const Captioner& captioner, const Attempt& attempt) {
    const benday::Locale& locale = captioner.frame.locale;
    const Terms& terms = task_numbered(attempt.task).terms;
    const std::optional<benday::Button> button = button_for(attempt.task);
    const float seconds =
        static_cast<float>(terms.ticks() - std::max(attempt.ticks, 0)) * benday::seconds_per_tick;
    return {{.key = button ? captioner.key_of(*button) : "",
             .text = locale.text(key_of_line(attempt.task, "GOAL"))},
            {.icon = "flag",
             .text = locale.text("HUD_PROGRESS", {{"HAVE", attempt.done}, {"NEED", terms.need}})},
            {.icon = "par", .text = std::to_string(static_cast<int>(std::ceil(seconds)))}};
}

std::vector<benday::LabelPart> prize_of(const benday::Locale& locale, const Attempt& attempt) {
    const std::string_view name = hidden_names.at(attempt.task);
    const std::string kind = benday::find_name(animal_names, name) ? "ANIMAL_" : "HAT_";
    return {{.icon = "star_won",
             .text = locale.text("GROUNDS_" + kind + "FOUND",
                                 {{"NAME", locale.text(benday::key_for(kind, name))}})}};
}

std::vector<benday::LabelPart> news_of(const Captioner& captioner, const Attempt& attempt) {
    const benday::Locale& locale = captioner.frame.locale;
    if (attempt.ruling == Ruling::lost) {
        return {{.icon = "bump", .text = locale.text("GROUNDS_FAILED")}};
    }
    return attempt.ruling == Ruling::won ? prize_of(locale, attempt)
                                         : progress_of(captioner, attempt);
}

} // namespace

void Requests::advance() {
    ++ticks_said_;
}

void Requests::draw_card(Captioner& captioner) {
    constexpr float magnified = 1.25f;
    constexpr float popping_ticks = 14;
    const std::optional<Attempt>& attempt = captioner.roam.attempt;
    if (!attempt) {
        return;
    }
    Canvas& canvas = captioner.frame.canvas;
    const bool is_won = attempt->ruling == Ruling::won;
    const std::vector<benday::LabelPart> parts = news_of(captioner, *attempt);
    const vec2 size{std::round(row_width(canvas, parts)) + 36, 44};
    const vec2 middle{canvas.size().x / 2, canvas.size().y - 52};
    const auto age =
        static_cast<float>(attempt->ruling == Ruling::open
                               ? attempt->ticks + task_numbered(attempt->task).terms.count_in
                               : attempt->ticks_since_ruling);
    if (attempt->ticks < 0) {
        const benday::Canvas::Scope counted = canvas.place({.at = {middle.x, 110}, .tilt = -4});
        draw_burst(canvas, std::to_string((count_ticks - 1 - attempt->ticks) / count_ticks),
                   palette::yellow, 54);
    }
    captioner.reserve(benday::centred(middle, size * magnified));
    const Canvas::Scope placed = canvas.place(
        {.at = middle, .tilt = -1, .scale = magnified * benday::overshoot(age / popping_ticks)});
    canvas.card(benday::centred({}, size), {.fill = is_won ? palette::yellow : palette::paper});
    draw_row(canvas, parts, {18 - size.x / 2, 0});
}

void Requests::draw_speech(Captioner& captioner, const Hosts& hosts) {
    constexpr float popping_ticks = 10;
    constexpr float out_of_sight = 10;
    const Roam& roam = captioner.roam;
    const benday::Locale& locale = captioner.frame.locale;
    const int task = roam.attempt ? roam.attempt->task : nearest_host(captioner);
    if (task == nobody) {
        line_.clear();
        return;
    }
    const std::string_view idle = roam.member.found[task] ? "WON" : "ASK";
    const std::string_view part = roam.attempt ? line_during(*roam.attempt) : idle;
    if (!roam.attempt && roam.mat == nobody && !roam.is_mat_spent) {
        const std::string prompt =
            locale.text(roam.member.found[task] ? "GROUNDS_AGAIN" : "GROUNDS_ACCEPT");
        captioner.label({{{.text = prompt}}, palette::mint},
                        on_terrain(task_numbered(task).terms.mat));
    }
    if (roam.attempt && roam.is_busy() && &task_numbered(task) == &race_task() &&
        captioner.distance_to(roam.attempt->host.position) > out_of_sight) {
        captioner.label({{{.text = locale.text(key_of_line(task, "HOST"))}}, palette::yellow},
                        hosts.overhead(task));
    }
    const std::string line = part.empty() ? "" : key_of_line(task, part);
    if (std::exchange(line_, line) != line) {
        ticks_said_ = 0;
    }
    if (!line.empty()) {
        const float grown = benday::overshoot(static_cast<float>(ticks_said_) / popping_ticks);
        captioner.balloon(locale.text(key_of_line(task, "HOST")), locale.text(line),
                          hosts.overhead(task), glm::mix(0.8f, 1.0f, grown));
    }
}

} // namespace oddjobs::wobble_league
