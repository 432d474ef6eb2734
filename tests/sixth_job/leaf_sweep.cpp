#include "sixth_job/leaf_sweep.hpp"

#include "benday/core/random.hpp"
#include "benday/play/state_game.hpp"
#include "benday/ui/drawn_over.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/book/launch.hpp"
#include "oddjobs/book/lobby_page.hpp"
#include "oddjobs/career/job_career.hpp"
#include "oddjobs/cli/job_command.hpp"
#include "oddjobs/screens/gallery.hpp"

#include <numeric>

namespace oddjobs::leaf_sweep {
namespace {

using benday::Input;
using benday::Options;

// The rules.

constexpr int leaves_to_sweep = 12;
constexpr int stroke_ticks = 30;

struct Lawn {
    int tick = 0;
    int leaves = leaves_to_sweep;
    BySeat swept{};
    BySeat ready_at{};

    int all_swept() const {
        return std::reduce(swept.begin(), swept.end());
    }

    BENDAY_FIELDS(tick, leaves, swept, ready_at);
};

void sweep(Lawn& lawn, std::span<const Input> inputs) {
    ++lawn.tick;
    for (std::size_t seat = 0; seat < inputs.size(); ++seat) {
        if (inputs[seat].controls.buttons.has(benday::Button::use) &&
            lawn.tick >= lawn.ready_at.at(seat) && lawn.leaves > 0) {
            --lawn.leaves;
            ++lawn.swept.at(seat);
            lawn.ready_at.at(seat) = lawn.tick + stroke_ticks;
        }
    }
}

/// A mode that belongs to one place: it starts with twice the leaves.
class Thicket : public benday::Variant<Lawn> {
    void start(Lawn& lawn, const Options& /*options*/) override {
        lawn.leaves *= 2;
    }
};

/// A twist: more leaves fall.
class Autumn : public benday::Variant<Lawn> {
    void after_tick(Lawn& lawn) override {
        lawn.leaves += lawn.tick % 40 == 0 ? 1 : 0;
    }
};

template <typename Kind>
std::unique_ptr<benday::Variant<Lawn>> make_variant() {
    return std::make_unique<Kind>();
}

benday::VariantList<Lawn> variants() {
    return {{benday::VariantKind::mode, "thicket", make_variant<Thicket>, "wood"},
            {benday::VariantKind::twist, "autumn", make_variant<Autumn>}};
}

// The bot and the view.

class Sweeper : public benday::Bot {
    Input decide(benday::SeatSet /*people*/) override {
        Input input;
        input.controls.buttons.add(benday::Button::use);
        return input;
    }
};

class LawnView : public benday::View {
public:
    explicit LawnView(const Lawn& lawn) : lawn_(lawn) {}

    void draw(const benday::Frame& frame) override {
        const Rect pixels = frame.area.value_or(frame.scene.whole());
        const benday::Canvas::Scope whole = frame.canvas.unplace();
        const float unit = frame.canvas.size().y / frame.scene.whole().size.y;
        const Rect area{pixels.corner * unit, pixels.size * unit};
        frame.canvas.fill(area, palette::lawn);
        benday::Random random("leaves", "places");
        for (int leaf = 0; leaf < lawn_.leaves; ++leaf) {
            const float x = random.uniform(0.1f, 0.9f);
            const float y = random.uniform(0.1f, 0.9f);
            frame.canvas.fill({area.corner + area.size * vec2{x, y}, vec2{area.size.y / 20}},
                              palette::red);
        }
    }

private:
    const Lawn& lawn_;
};

// The game and the job.

class Round : public benday::StateGame<Lawn> {
public:
    explicit Round(const Options& chosen) : StateGame(chosen, variants()) {}

    int tick() const override {
        return state().tick;
    }

    benday::Outcome outcome() const override {
        return state().leaves == 0 ? benday::Outcome::won : benday::Outcome::running;
    }

    benday::Report stats() const override {
        return benday::Report::Fields{{"swept", state().all_swept()}};
    }

    benday::Result result() const override {
        return {.stars = state().leaves == 0 ? 3 : 0, .credits = state().swept};
    }

    std::vector<benday::Deed> deeds() const override {
        return state().leaves == 0 ? std::vector<benday::Deed>{{"cleared", benday::every_seat}}
                                   : std::vector<benday::Deed>{};
    }

    std::unique_ptr<benday::Bot> make_bot(int seat, benday::Skill /*skill*/) const override {
        return adjusted(std::make_unique<Sweeper>(), seat);
    }

    std::unique_ptr<benday::View> make_view() const override {
        return with_drawings(std::make_unique<LawnView>(state()), variant_drawings());
    }

private:
    void play_tick(Lawn& lawn, std::span<const Input> inputs) override {
        sweep(lawn, inputs);
    }
};

const benday::JobFacts& facts() {
    static const benday::JobFacts known = with_variants(
        {.name = "leaf-sweep", .places = {"lawn", "wood"}, .modes = {"sweep"}}, variants());
    return known;
}

class LeafSweep : public benday::Job {
    const benday::JobFacts& facts() const override {
        return leaf_sweep::facts();
    }

    std::unique_ptr<benday::Game> make(const Options& options) const override {
        return std::make_unique<Round>(options);
    }
};

// Its career and its page.

struct Career {
    static constexpr std::string_view key = "leaf_sweep";

    static Career read(const benday::Entry& entry) {
        return {entry["lawns"].whole(0, most_count, 0)};
    }

    void write(benday::Report& to) const {
        to["lawns"] = lawns;
    }

    int lawns = 0;
};

const JobCareer& job_career() {
    static const JobCareer described{
        .save = save_section<Career>(),
        .achievements = {{"clean_lawn", "cleared", 2, "broom"}},
        .party_rounds = {{.name = "leaf", .icon = "broom", .is_whistled = true}},
        .has_tuning = false};
    return described;
}

class LeafPage : public LobbyPage {
public:
    using LobbyPage::LobbyPage;

    std::string first_focus() const override {
        return "sweep";
    }

    void draw_right(Pen& pen) override {
        pen.button(on_page(right_page, {0, 472}, {532, 76}), pen.text("SEAT_START_HINT"),
                   palette::lawn, {.id = "sweep", .press = [this] {
                                       start();
                                   }});
    }

private:
    void start() const {
        const auto keep = [&save = profile().save](const Played& /*played*/) {
            save.change([](Save& changed) { ++changed.section<Career>().lawns; });
        };
        launch_for_career(book(), facts().name,
                          {.options = context().next_options(facts()), .on_ending = keep});
    }
};

const JobPages& job_pages() {
    static const JobPages described{
        .make_page = [](Book& book) -> std::unique_ptr<Page> {
            return std::make_unique<LeafPage>(book);
        },
        .course = {.lessons = {{"sweeping", "broom",
                                when_counted<Lawn>(
                                    [](const Lawn& lawn) { return lawn.all_swept(); }, 1)}}}};
    return described;
}

std::vector<Effect> gallery_scenes() {
    return {{.name = "leaves", .switched_by = &benday::Look::outline, .start = 0}};
}

std::vector<cli::CommandGroup> commands() {
    const auto count = [](const cli::Arguments& /*arguments*/) -> cli::Output {
        return benday::Report::Fields{{"leaves", leaves_to_sweep}};
    };
    return {
        {"leaves", "All about leaves", {{.name = "count", .help = "Count them", .run = count}}}};
}

} // namespace

JobModule describe() {
    return {.facts = facts,
            .open = [](const Folders& /*folders*/) -> std::unique_ptr<benday::Job> {
                return std::make_unique<LeafSweep>();
            },
            .career = job_career,
            .pages = job_pages,
            .gallery = gallery_scenes,
            .commands = commands};
}

} // namespace oddjobs::leaf_sweep
