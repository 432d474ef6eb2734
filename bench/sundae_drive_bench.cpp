#include "benday/platform/window.hpp"
#include "benday/play/match.hpp"
#include "benday/play/state_game.hpp"
#include "benday/render/renderer.hpp"
#include "benday/ui/view.hpp"
#include "measuring.hpp"
#include "oddjobs/jobs/sundae_drive/bot/crew_bot.hpp"
#include "oddjobs/jobs/sundae_drive/rules/rules.hpp"
#include "oddjobs/profile/languages.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <ctime>

namespace {

using benday::Match;
using benday::Skill;
using oddjobs::sundae_drive::Planning;

Match start_drive(const benday::Job& job) {
    benday::Options options = default_options(job.facts());
    options.seed = "bench";
    options.seats = 1;
    return Match(job.make(options));
}

std::int64_t stat(const Match& match, std::string_view name) {
    return std::get<std::int64_t>(match.game().stats()[name].value());
}

/// A bot's drive, with all that it takes to draw it at 1280 x 720 on medium quality.
class Showing {
public:
    explicit Showing(const benday::Job& job) : match_(start_drive(job)) {}

    const Match& match() const {
        return match_;
    }

    /// The canvas drops what it has painted by counting frames, so it counts the undrawn ones too.
    void tick() {
        match_.step();
        view_->advance();
        scene_.clear();
        canvas_.begin(scene_);
    }

    benday::DrawCounts whole_frame() {
        tick();
        scene_.look = {};
        view_->draw({.scene = scene_, .canvas = canvas_, .locale = locale_});
        const benday::DrawCounts counts = renderer_.draw(scene_);
        benday::Renderer::finish();
        return counts;
    }

private:
    benday::Window window_{{.offscreen = true}};
    benday::Renderer renderer_{benday::Quality::medium};
    benday::Locale locale_ = oddjobs::load_locale(shipped_folders(), "en");
    benday::Canvas canvas_{shipped_folders().data / "icons"};
    benday::Scene scene_;
    Match match_;
    std::unique_ptr<benday::View> view_ = match_.game().make_view();
};

/// The ticks in which the bot crosses into another chunk, at least `apart` ticks apart.
std::vector<int> border_ticks(Match match, std::size_t count, int apart) {
    std::vector<int> ticks;
    while (ticks.size() < count) {
        const std::int64_t loaded = stat(match, "chunks_loaded");
        match.step();
        const int since = match.game().tick() - (ticks.empty() ? 0 : ticks.back());
        if (stat(match, "chunks_loaded") > loaded && since >= apart) {
            ticks.push_back(match.game().tick());
        }
    }
    return ticks;
}

/// Frames as one clock saw them, in milliseconds.
struct Timings {
    std::vector<double> all;
    double worst_at_border = 0;

    void add(double milliseconds, bool is_at_border) {
        all.push_back(milliseconds);
        if (is_at_border) {
            worst_at_border = std::max(worst_at_border, milliseconds);
        }
    }

    void report(benchmark::State& state, const std::string& clock) const {
        state.counters[clock + "_median_ms"] = median(all);
        state.counters[clock + "_border_ms"] = worst_at_border;
        state.counters[clock + "_ratio"] = worst_at_border / median(all);
        state.counters[clock + "_worst_ms"] = std::ranges::max(all);
    }
};

/// Whole frames for half a second before and after each of six borders. The drive between them is
/// not drawn, so each run follows some frames that are not timed.
void frames_at_borders(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    constexpr int warm_up = 45;
    constexpr int timed_reach = 30;
    constexpr int border_reach = 5;
    const auto job = shipped_job("sundae-drive");
    Timings wall;
    Timings cpu;
    std::vector<double> triangles;
    std::vector<double> draws;
    while (state.KeepRunning()) {
        Showing showing(*job);
        for (const int border : border_ticks(start_drive(*job), 6, warm_up + 2 * timed_reach)) {
            const auto past_border = [&] {
                return showing.match().game().tick() - border;
            };
            while (past_border() < -timed_reach - warm_up) {
                showing.tick();
            }
            while (past_border() < -timed_reach) {
                showing.whole_frame();
            }
            while (past_border() < timed_reach) {
                const Clock::time_point start = Clock::now();
                const std::clock_t cpu_start = std::clock();
                const benday::DrawCounts counts = showing.whole_frame();
                const std::chrono::duration<double, std::milli> taken = Clock::now() - start;
                const bool is_at_border = std::abs(past_border()) <= border_reach;
                wall.add(taken.count(), is_at_border);
                cpu.add(1e3 * static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC,
                        is_at_border);
                triangles.push_back(counts.triangles);
                draws.push_back(counts.draws);
            }
        }
    }
    wall.report(state, "wall");
    cpu.report(state, "cpu");
    state.counters["triangles"] = median(triangles);
    state.counters["draws"] = median(draws);
}

/// The view advances with every tick, and is drawn every 500 m.
void memory_over_100_km(benchmark::State& state) {
    constexpr int metres_a_frame = 500;
    constexpr int ticks_a_glance = 120;
    const auto job = shipped_job("sundae-drive");
    while (state.KeepRunning()) {
        Showing showing(*job);
        for (int metres = metres_a_frame; metres <= 100'000; metres += metres_a_frame) {
            while (stat(showing.match(), "metres") < metres) {
                for (int tick = 0; tick < ticks_a_glance; ++tick) {
                    showing.tick();
                }
            }
            showing.whole_frame();
            if (metres == 10'000) {
                state.counters["mb_at_10_km"] = megabytes_of("VmRSS:");
            }
        }
        state.counters["mb_at_100_km"] = megabytes_of("VmRSS:");
        state.counters["ticks"] = showing.match().game().tick();
    }
}

/// A bot's takings on a day with every kind of order, alone in the truck. No number was tuned on
/// these seeds.
void takings(benchmark::State& state, Skill skill, Planning planning) {
    namespace drive = oddjobs::sundae_drive;
    const auto job = shipped_job("sundae-drive");
    drive::Knack knack = drive::knack_for(skill);
    knack.planning = planning;
    std::vector<double> all;
    for (int number = 0; state.KeepRunning(); ++number) {
        benday::Options options = default_options(job->facts());
        options.seed = "bench-" + std::to_string(number);
        options.seats = 1;
        drive::write_progress(options, {.orders_done = 9, .built = 50, .day = 2});
        const std::unique_ptr<benday::Game> game = job->make(options);
        const auto& day = benday::state_of<drive::State>(*game);
        const std::unique_ptr<benday::Bot> bot = make_crew_bot(day, 0, knack);
        while (!day.ticks_closed) {
            game->step(std::array{bot->decide({})});
        }
        all.push_back(day.tally.earned);
        add_to_mean(state, "dollars", day.tally.earned);
        add_to_mean(state, "stars", day.tally.stars);
    }
    state.counters["median"] = median(all);
}

void race(benchmark::State& state, Skill skill, int seats) {
    const auto job = shipped_job("sundae-drive");
    for (int number = 0; state.KeepRunning(); ++number) {
        benday::Options options = default_options(job->facts());
        options.seed = "bench-" + std::to_string(number);
        options.seats = seats;
        options.mode = "race";
        Match match(job->make(options), {skill});
        while (!match.is_over()) {
            match.step();
        }
        add_to_mean(state, "wins", match.game().outcome() == benday::Outcome::won ? 100 : 0);
        add_to_mean(state, "dollars", static_cast<double>(stat(match, "earned")));
        add_to_mean(state, "rival", static_cast<double>(stat(match, "rival")));
    }
}

void over_days(benchmark::internal::Benchmark* run) {
    run->Iterations(100)->Unit(benchmark::kSecond);
}

constexpr int races = 60;

} // namespace

BENCHMARK_CAPTURE(takings, clumsy_suggested, Skill::clumsy, Planning::suggested)->Apply(over_days);
BENCHMARK_CAPTURE(takings, fair_nearest, Skill::fair, Planning::nearest)->Apply(over_days);
BENCHMARK_CAPTURE(takings, fair_suggested, Skill::fair, Planning::suggested)->Apply(over_days);
BENCHMARK_CAPTURE(takings, fair_market, Skill::fair, Planning::market)->Apply(over_days);
BENCHMARK_CAPTURE(takings, sharp_nearest, Skill::sharp, Planning::nearest)->Apply(over_days);
BENCHMARK_CAPTURE(takings, sharp_suggested, Skill::sharp, Planning::suggested)->Apply(over_days);
BENCHMARK_CAPTURE(takings, sharp_market, Skill::sharp, Planning::market)->Apply(over_days);
BENCHMARK_CAPTURE(race, clumsy, Skill::clumsy, 1)->Iterations(races)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(race, fair, Skill::fair, 1)->Iterations(races)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(race, sharp, Skill::sharp, 1)->Iterations(races)->Unit(benchmark::kSecond);
BENCHMARK(frames_at_borders)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(memory_over_100_km)->Iterations(1)->Unit(benchmark::kSecond);
