#pragma once

#include "benday/core/state_reader.hpp"
#include "benday/core/state_writer.hpp"
#include "benday/play/variant.hpp"
#include "oddjobs/jobs/bin_day/rules/rules.hpp"
#include "oddjobs/jobs/bin_day/rules/time_machine.hpp"
#include "oddjobs/jobs/bin_day/variants/easel.hpp"

namespace oddjobs::bin_day {

/// A variant's own fields, and as much of their past as the time machine can go back through.
template <typename Own>
struct Rewindable {
    Own now;
    benday::ByteHistory past{past_interval_ticks, past_span_ticks};

    BENDAY_FIELDS(now, past);
};

/// For a variant with no fields of its own.
using Stateless = std::array<int, 0>;

/// For a variant with no meshes of its own.
struct NoArt {
    explicit NoArt(Place /*place*/) {}
};

/// A mode or a twist of Bin Day. It lays out its part of the level, plays after each tick that runs
/// forward, and is rewound with the world. Through `World::conditions` it tells the ordinary rules,
/// the prompts and the bots what they need to know.
///
/// `Art` holds its meshes. It is made from the place when first drawn, so that proofs do without.
template <typename Own, typename Art>
class DayVariant : public benday::StatefulVariant<State, Rewindable<Own>> {
public:
    void start(State& state, const benday::Options& options) final {
        Level level = *state.level;
        lay_out(level, options.seed);
        state = starting_state(std::make_shared<const Level>(std::move(level)));
    }

    void before_tick(State& state, std::span<const benday::Input> /*inputs*/) final {
        was_rewinding_ = state.ledger.is_rewinding;
        benday::ByteHistory& past = this->own().past;
        if (!was_rewinding_ && rewinds_left(state) > 0 && past.is_due(state.world.clock)) {
            past.keep(state.world.clock, benday::state_bytes(mine()));
        }
    }

    void after_tick(State& state) final {
        if (was_rewinding_) {
            benday::read_state(this->own().past.go_back_to(state.world.clock), mine());
        } else if (!state.ledger.is_rewinding && state.world.ending == Ending::not_yet) {
            play(state);
        }
    }

    void draw(const State& state, const benday::Frame& frame) const final {
        if (!art_) {
            art_ = std::make_unique<const Art>(state.town().place);
        }
        show(Easel(state, frame), *art_);
    }

protected:
    Own& mine() {
        return this->own().now;
    }

    const Own& mine() const {
        return this->own().now;
    }

private:
    virtual void lay_out(Level& level, const std::string& seed) = 0;
    virtual void play(State& state) = 0;
    virtual void show(const Easel& easel, const Art& meshes) const = 0;

    bool was_rewinding_ = false; ///< It holds only within a tick.
    mutable std::unique_ptr<const Art> art_;
};

} // namespace oddjobs::bin_day
