#include "yard.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/hash.hpp"
#include "benday/core/random.hpp"
#include "benday/play/proof.hpp"
#include "benday/ui/view.hpp"

using namespace benday;

namespace {

constexpr float speed = 7;
constexpr float reach = 1;

/// Each later attempt is another yard, with more time.
Yard lay_out(const Options& options) {
    const int attempt = options.attempt.value_or(0);
    Random random(options.seed, "yard", attempt);
    Yard yard{.ticks_left = to_ticks(16) + attempt * ticks_per_second};
    for (int piece = 0; piece < 10 + 2 * options.difficulty; ++piece) {
        const float x = random.uniform(-half_yard.x, half_yard.x);
        const float y = random.uniform(-half_yard.y, half_yard.y);
        (piece < 6 ? yard.bushes : yard.litter).emplace_back(x, y);
    }
    return yard;
}

void play_tick(Yard& yard, const Controls& controls) {
    const vec2 push = limited(vec2{controls.x, -controls.y} / float{full_stick}, 1);
    yard.player =
        glm::clamp(yard.player + push * (speed * seconds_per_tick), -half_yard, half_yard);
    for (const vec2 bush : yard.bushes) {
        if (within(yard.player, bush, bush_radius)) {
            yard.player = bush + direction_of(yard.player - bush) * bush_radius;
        }
    }
    std::erase_if(yard.litter, [&](vec2 piece) { return within(piece, yard.player, reach); });
    --yard.ticks_left;
}

/// It has only the stick, as a person has, and pushes it toward the nearest piece.
class Picker : public Bot {
public:
    explicit Picker(const Yard& yard) : yard_(yard) {}

    Input decide(SeatSet /*people*/) override {
        const auto distance = [&](vec2 piece) {
            return glm::distance(piece, yard_.player);
        };
        const vec2 nearest = std::ranges::min(yard_.litter, {}, distance);
        const ivec2 stick = direction_of(nearest - yard_.player) * float{full_stick};
        return {.controls = {.x = stick.x, .y = -stick.y}};
    }

private:
    const Yard& yard_;
};

class Round : public Game {
public:
    explicit Round(Options options) : options_(std::move(options)), yard_(lay_out(options_)) {}

    const Options& options() const override {
        return options_;
    }

    void step(std::span<const Input> inputs) override {
        if (outcome() == Outcome::running) {
            play_tick(yard_, inputs[0].controls);
            ++tick_;
        }
    }

    int tick() const override {
        return tick_;
    }

    Outcome outcome() const override {
        if (yard_.litter.empty()) {
            return Outcome::won;
        }
        return yard_.ticks_left > 0 ? Outcome::running : Outcome::lost;
    }

    std::uint64_t hash() const override {
        Hasher hasher;
        hasher.add(yard_.player.x, yard_.player.y, yard_.litter.size(), yard_.ticks_left);
        return hasher.result();
    }

    std::unique_ptr<Bot> make_bot(int /*seat*/, Skill /*skill*/) const override {
        return std::make_unique<Picker>(yard_);
    }

    std::unique_ptr<View> make_view() const override {
        return make_yard_view(yard_, options_.difficulty);
    }

private:
    Options options_;
    Yard yard_;
    int tick_ = 0;
};

class Litter : public Job {
public:
    const JobFacts& facts() const override {
        return facts_;
    }

    /// A piece may lie inside a bush, so a yard is offered only once the bot has cleared it.
    std::unique_ptr<Game> make(const Options& options) const override {
        const auto make_attempt = [&](int attempt) {
            Options tried = options;
            tried.attempt = attempt;
            return std::make_unique<Round>(tried);
        };
        return make_attempt(options.attempt ? *options.attempt
                                            : first_proven_attempt(make_attempt));
    }

private:
    JobFacts facts_{.name = "litter", .usual_seats = 1, .places = {"yard"}, .modes = {"pick"}};
};

} // namespace

std::unique_ptr<Job> open_litter() {
    return std::make_unique<Litter>();
}
