#pragma once

#include "benday/core/state_reader.hpp"
#include "benday/core/state_writer.hpp"
#include "benday/play/options.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace benday {

struct Frame;

/// A mode or a twist: a small object that adds to a job's rules, bots and view. Each game has its
/// own. A variant that keeps anything between ticks derives from `StatefulVariant`.
template <typename State>
class Variant {
public:
    virtual ~Variant() = default;

    /// Changes a state that has just been made.
    virtual void start(State& /*state*/, const Options& /*options*/) {}

    /// These run on either side of the job's own tick. The tick's events begin with the job's
    /// rules, so a variant adds its events in `after_tick`.
    virtual void before_tick(State& /*state*/, std::span<const Input> /*inputs*/) {}

    virtual void after_tick(State& /*state*/) {}

    /// Changes what a seat's bot has decided.
    virtual void adjust_bot(const State& /*state*/, int /*seat*/, Input& /*input*/) const {}

    /// Adds to a frame that the job's view has drawn.
    virtual void draw(const State& /*state*/, const Frame& /*frame*/) const {}

    virtual void save_state(StateWriter& /*writer*/) const {}

    virtual void load_state(StateReader& /*reader*/) {}
};

/// A variant with fields of its own, which hashes and snapshots then cover.
template <typename State, typename Own>
class StatefulVariant : public Variant<State> {
public:
    void save_state(StateWriter& writer) const final {
        writer.write(own_);
    }

    void load_state(StateReader& reader) final {
        reader.read(own_);
    }

protected:
    Own& own() {
        return own_;
    }

    const Own& own() const {
        return own_;
    }

private:
    Own own_;
};

enum class VariantKind { mode, twist };

/// One line of a job's list of variants.
template <typename State>
struct VariantEntry {
    VariantKind kind = VariantKind::twist;
    std::string_view name;
    std::unique_ptr<Variant<State>> (*make)() = nullptr;
    std::string_view place; ///< If set, the only place where the variant is played.

    bool is_chosen_in(const Options& options) const {
        return kind == VariantKind::mode ? name == options.mode
                                         : std::ranges::count(twists_of(options), name) > 0;
    }
};

template <typename State>
using VariantList = std::vector<VariantEntry<State>>;

/// The same facts, with each variant among the modes or the twists.
template <typename State>
JobFacts with_variants(JobFacts facts, const VariantList<State>& variants) {
    for (const VariantEntry<State>& entry : variants) {
        (entry.kind == VariantKind::mode ? facts.modes : facts.twists).push_back(entry.name);
        if (!entry.place.empty()) {
            facts.home_places.push_back({entry.name, entry.place});
        }
    }
    return facts;
}

} // namespace benday
