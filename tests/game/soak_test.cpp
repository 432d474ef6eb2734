#include "benday/core/clock.hpp"
#include "benday/core/random.hpp"
#include "benday/play/match.hpp"
#include "game/soak.hpp"
#include "oddjobs/module/job_list.hpp"
#include "oddjobs/screens/stage.hpp"
#include "support/support.hpp"

namespace oddjobs {
namespace {

using benday::Match;
using benday::Random;

benday::Options any_options(const benday::JobFacts& facts, Random& random) {
    benday::Options options = default_options(facts);
    options.seed = std::to_string(random.below(1000));
    options.seats = random.between(facts.is_contest ? 2 : 1, benday::most_seats);
    options.difficulty = random.between(1, benday::hardest_difficulty);
    options.mode = random.pick(facts.modes);
    const std::string_view place = random.pick(facts.places);
    const bool is_on_a_carousel = facts.name == "bag-drop" && options.mode != "puzzle";
    if (!is_on_a_carousel && place != benday::own_place) {
        options.place = place;
    }
    return options;
}

/// Now and then a person comes, goes, or takes another grip on the controls.
void fidget(Match::People& people, int seats, Random& random) {
    std::optional<benday::Input>& person = people.at(random.below(seats));
    if (random.below(500) == 0) {
        person.reset();
    } else if (random.below(person ? 6 : 200) == 0) {
        benday::Controls& controls = person.emplace().controls;
        controls.x = random.between(-100, 100);
        controls.y = random.between(-100, 100);
        for (int presses = random.below(3); presses > 0; --presses) {
            const int button = random.below(static_cast<int>(benday::button_names.size()));
            controls.buttons.add(static_cast<benday::Button>(button));
        }
    }
}

class Soak : public testing::TestWithParam<std::string_view> {};

TEST_P(Soak, RandomHandsBreakNeitherRulesNorViewAndTheirGameRepeats) {
    constexpr int ticks_between_pictures = 10;
    const Folders folders{.data = project_folder() / "data", .cache = shared_cache()};
    const std::unique_ptr<benday::Job> job = open_job(GetParam(), folders);
    const benday::Locale locale = load_locale(folders, "en");
    Stage stage(folders, locale, {.size = {320, 180}, .offscreen = true});
    Random random(GetParam(), "soak");

    for (int ticks_left = ticks_to_soak(); ticks_left > 0;) {
        Match match(job->make(any_options(job->facts(), random)));
        const benday::Options options = match.game().options();
        const std::unique_ptr<benday::Game> twin = job->make(options);
        const std::unique_ptr<benday::View> view = match.game().make_view();
        stage.set_locale(locale, wording_for(*job, options));

        Match::People people;
        const int length = benday::ticks_per_second * random.between(20, 240);
        for (; !match.is_over() && match.game().tick() < length && ticks_left > 0; --ticks_left) {
            fidget(people, options.seats, random);
            twin->step(match.step(people));
            view->advance();
            if (ticks_left % ticks_between_pictures == 0) {
                view->draw(stage.begin());
            }
        }
        ASSERT_EQ(twin->hash(), match.game().hash()) << options.place << " " << options.seed;
    }
}

INSTANTIATE_TEST_SUITE_P(Jobs, Soak, testing::ValuesIn(job_names()),
                         [](const auto& job) { return benday::key_for("", job.param); });

} // namespace
} // namespace oddjobs
