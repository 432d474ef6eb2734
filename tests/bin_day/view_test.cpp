#include "benday/core/files.hpp"
#include "benday/core/state_writer.hpp"
#include "benday/core/text.hpp"
#include "benday/crowd/crowd.hpp"
#include "benday/ui/view.hpp"
#include "bin_day/fixtures.hpp"
#include "oddjobs/jobs/bin_day/bot/crew_bot.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"
#include "oddjobs/jobs/bin_day/view/footpaths.hpp"
#include "oddjobs/jobs/bin_day/view/introductions.hpp"
#include "oddjobs/jobs/bin_day/view/notices.hpp"
#include "oddjobs/jobs/bin_day/view/round_view.hpp"

#include <cmath>
#include <map>

namespace oddjobs::bin_day {
namespace {

using benday::Crowd;

/// On the painted middle line of a street, and whether stripes lie there.
struct MiddleLine {
    bool is_on = false;
    bool has_stripes = false;
};

MiddleLine middle_line_at(const RoadGrid& roads, vec2 point) {
    const Tile tile = roads.tile_at(point);
    const vec2 offset = point - roads.centre(tile);
    for (const Heading arm : benday::all_headings) {
        const float along = glm::dot(offset, direction(arm));
        const float across = glm::dot(offset, benday::right_of(direction(arm)));
        if (roads.leads(tile, arm) && along >= 0 && std::abs(across) < 0.3f) {
            return {true, roads.is_junction(tile) && along > road_half_width - 0.5f};
        }
    }
    return {};
}

/// The share of street crossings that are made at the stripes, in five minutes of strolling.
double share_at_stripes(const Town& town, const benday::GroundPlan& plan) {
    const vec2 centre = town.roads.centre(town.roads.size() / 2);
    Crowd crowd(plan, {.walkers = 30, .places = strolling_places(town)}, centre,
                benday::Random(town.seed, "test"));
    std::vector<bool> was_on_line(crowd.walkers().size());
    int crossings = 0;
    int at_stripes = 0;
    for (int tick = 0; tick < 18'000; ++tick) {
        crowd.advance(centre, {});
        for (std::size_t index = 0; index < was_on_line.size(); ++index) {
            const MiddleLine line = middle_line_at(town.roads, crowd.walkers()[index].position);
            if (line.is_on && !was_on_line[index]) {
                ++crossings;
                at_stripes += line.has_stripes ? 1 : 0;
            }
            was_on_line[index] = line.is_on;
        }
    }
    EXPECT_GT(crossings, 100);
    std::printf("%d of %d crossings at the stripes\n", at_stripes, crossings);
    return static_cast<double>(at_stripes) / crossings;
}

TEST(PassersBy, CrossAtTheStripesBecauseTheRoadCostsMore) {
    const Town town = make_town("stripes");
    benday::GroundPlan plan = plan_footpaths(town);
    EXPECT_GT(share_at_stripes(town, plan), 0.9);
    plan.costs = {1, 1, 1};
    EXPECT_LT(share_at_stripes(town, plan), 0.5);
}

/// Bots play a whole level at 4:3, the narrowest picture, and each frame is checked as plain data.
TEST(RoundView, HoldsTruckAndCrewAndChangesNothing) {
    State state = starting_state(level_for(options_for("camera", 4, 3)));
    std::vector<std::unique_ptr<benday::Bot>> bots(4);
    for (int seat = 0; seat < 4; ++seat) {
        bots[seat] = make_crew_bot(state, seat, benday::Skill::fair);
    }
    const auto view = make_round_view(state, options_for("camera", 4, 3));
    const benday::Locale locale = load_locale(shipped_folders(), "en");
    benday::Canvas canvas(shipped_folders().data / "icons");
    benday::Scene scene{.size = {960, 720}};

    int sightings = 0;
    int chances = 0;
    while (state.world.ending == Ending::not_yet) {
        step(state, std::array{bots[0]->decide({}), bots[1]->decide({}), bots[2]->decide({}),
                               bots[3]->decide({})});
        view->advance();
        if (state.world.clock % 20 != 1) {
            continue;
        }
        const std::uint64_t hash = benday::state_hash(state);
        scene.clear();
        canvas.begin(scene);
        view->draw({.scene = scene,
                    .canvas = canvas,
                    .locale = locale,
                    .people = {benday::ButtonNames{}}});
        ASSERT_EQ(benday::state_hash(state), hash);

        const auto is_shown = [&](vec2 point) {
            return scene.whole().contains(
                canvas.project(scene.viewports.at(0), benday::raised(point, 1)));
        };
        ASSERT_TRUE(is_shown(state.world.truck.pose.position));
        for (const Worker& worker : state.world.crew) {
            sightings += is_shown(worker.position) ? 1 : 0;
            ++chances;
        }
    }
    EXPECT_GT(sightings, chances * 99 / 100);
}

TEST(Introductions, ADaysTwoNewPiecesComeOneAfterTheOther) {
    const benday::Options options = options_for("pieces", 2, 2);
    State state = starting_state(level_for(options));
    const benday::Locale locale = load_locale(shipped_folders(), "en");
    const auto briefed = make_round_view(state, options)->briefing(locale).totals;
    EXPECT_EQ(std::ranges::count(briefed, locale.text("NEW_PESTS"), &benday::Notice::Row::text), 1);
    EXPECT_EQ(std::ranges::count(briefed, locale.text("NEW_FIRES"), &benday::Notice::Row::text), 0);

    Introductions introductions;
    std::map<Piece, int> first_shown;
    while (state.world.ending == Ending::not_yet) {
        step(state, std::array<benday::Input, 2>{});
        introductions.advance(state);
        if (const std::optional<Piece> piece = introductions.showing()) {
            first_shown.emplace(*piece, state.world.clock);
        }
    }
    ASSERT_EQ(first_shown.size(), 2U);
    EXPECT_GT(first_shown[Piece::fires], first_shown[Piece::pests] + benday::to_ticks(20));
}

TEST(RoundView, ADayThatIsLostByNotSteeringSaysSoAndPaysNothingForPar) {
    const benday::Locale locale = load_locale(shipped_folders(), "en");
    for (const int difficulty : {2, 4}) {
        State state = starting_state(level_for(options_for("astray", 1, difficulty)));
        while (state.world.ending == Ending::not_yet) {
            step(state, std::array<benday::Input, 1>{});
        }
        ASSERT_LT(state.world.clock, state.level->par_ticks - benday::ticks_per_second);
        EXPECT_EQ(pay_slip(state).par_bonus, 0);
        EXPECT_EQ(summary_for(locale, state, "round").title,
                  locale.text(difficulty < steering_difficulty ? "SUMMARY_NO_INCENTIVE"
                                                               : "SUMMARY_WRONG_WAY"));
    }
}

TEST(RoundView, EveryAimHasItsWordsAndIcon) {
    const benday::Locale locale = load_locale(shipped_folders(), "en");
    for (int aim = 0; aim < aim_count; ++aim) {
        const std::string name(name_of(static_cast<Aim>(aim)));
        EXPECT_TRUE(locale.has("AIM_" + benday::upper_case(name))) << name;
        EXPECT_TRUE(locale.has("HOW_" + benday::upper_case(name))) << name;
        EXPECT_TRUE(std::filesystem::exists(shipped_folders().data / "icons" / (name + ".svg")))
            << name;
    }
}

TEST(English, HasEveryKeyThatTheCodeNames) {
    const benday::Locale locale = load_locale(shipped_folders(), "en");
    int keys = 0;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(project_folder() / "src/oddjobs")) {
        const std::string code =
            entry.is_regular_file() ? benday::read_text(entry, benday::megabyte) : "";
        for (const std::string_view word : benday::split(code, "\"")) {
            const bool is_key =
                word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == std::string_view::npos &&
                word.find('_') != std::string_view::npos && !word.starts_with('_') &&
                !word.ends_with('_') && !word.starts_with("ODDJOBS_");
            keys += is_key ? 1 : 0;
            EXPECT_TRUE(!is_key || locale.has(word)) << word << " in " << entry;
        }
    }
    EXPECT_GT(keys, 50);
}

} // namespace
} // namespace oddjobs::bin_day
