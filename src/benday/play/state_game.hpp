#pragma once

#include "benday/core/assert.hpp"
#include "benday/play/job.hpp"
#include "benday/play/snapshot.hpp"
#include "benday/play/variant.hpp"

#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace benday {

/// A game whose rules keep everything in one `State` with `BENDAY_FIELDS`. It holds the options and
/// the state, gives the game its hash and snapshots, and applies the options' mode and twist.
template <typename State>
class StateGame : public Game {
public:
    const Options& options() const final {
        return options_;
    }

    const State& state() const {
        return state_;
    }

    void step(std::span<const Input> inputs) final {
        if (outcome() != Outcome::running) {
            return;
        }
        for (const Applied& applied : variants_) {
            applied.variant->before_tick(state_, inputs);
        }
        play_tick(state_, inputs);
        for (const Applied& applied : variants_) {
            applied.variant->after_tick(state_);
        }
    }

    std::uint64_t hash() const final {
        Snapshot snapshot;
        take_snapshot(*this, snapshot);
        return snapshot.hash;
    }

    void save_state(StateWriter& writer) const final {
        writer.write(state_);
        for (const Applied& applied : variants_) {
            writer.fields(applied.name, applied);
        }
    }

    void load_state(StateReader& reader) final {
        reader.read(state_);
        for (const Applied& applied : variants_) {
            applied.variant->load_state(reader);
        }
    }

protected:
    /// Makes the state from `arguments`, and starts those of the variants that the options name.
    template <typename... Arguments>
    StateGame(Options chosen, const VariantList<State>& variants, Arguments&&... arguments)
        : options_(std::move(chosen)), state_(std::forward<Arguments>(arguments)...) {
        for (const VariantEntry<State>& entry : variants) {
            if (entry.is_chosen_in(options_)) {
                variants_.push_back({entry.name, entry.make()});
                variants_.back().variant->start(state_, options_);
            }
        }
    }

    /// Plays one tick of the job's own rules, in a game that has not ended.
    virtual void play_tick(State& played, std::span<const Input> inputs) = 0;

    /// Wraps a seat's bot, so that the variants adjust what it decides.
    std::unique_ptr<Bot> adjusted(std::unique_ptr<Bot> bot, int seat) const {
        return std::make_unique<AdjustedBot>(*this, std::move(bot), seat);
    }

    /// What the variants draw, for `with_drawings`.
    std::vector<std::function<void(const Frame&)>> variant_drawings() const {
        std::vector<std::function<void(const Frame&)>> drawings;
        drawings.reserve(variants_.size());
        for (const Applied& applied : variants_) {
            drawings.emplace_back(
                [this, &applied](const Frame& frame) { applied.variant->draw(state_, frame); });
        }
        return drawings;
    }

private:
    struct Applied {
        std::string_view name;
        std::unique_ptr<Variant<State>> variant;

        static void visit_fields(const Applied& applied, StateWriter& writer) {
            applied.variant->save_state(writer);
        }
    };

    class AdjustedBot : public Bot {
    public:
        AdjustedBot(const StateGame& game, std::unique_ptr<Bot> bot, int seat)
            : game_(game), bot_(std::move(bot)), seat_(seat) {}

        Input decide(SeatSet people) override {
            Input input = bot_->decide(people);
            for (const Applied& applied : game_.variants_) {
                applied.variant->adjust_bot(game_.state_, seat_, input);
            }
            return input;
        }

    private:
        const StateGame& game_;
        std::unique_ptr<Bot> bot_;
        int seat_;
    };

    Options options_;
    State state_;
    std::vector<Applied> variants_;
};

/// The state of a game, which must be a `StateGame<State>`.
template <typename State>
const State& state_of(const Game& game) {
    const auto* typed = dynamic_cast<const StateGame<State>*>(&game);
    BENDAY_ASSERT(typed != nullptr);
    return typed->state();
}

} // namespace benday
