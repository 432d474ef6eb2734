#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// Tells each person one thing at a time: what a button would do where they stand. It stops
/// telling of a move once they have made it.
class Coach {
public:
    explicit Coach(const State& state);

    void advance(std::span<const Event> events);

    /// The prompt for a seat just now, if there is one.
    std::optional<benday::LabelPart> prompt_for(const benday::Locale& locale,
                                                const benday::ButtonNames& names, int seat) const;

private:
    /// A prompt before it is worded.
    struct Tip {
        std::string key; ///< In the locale.
        std::optional<benday::Button> button;
        std::string_view icon;
    };

    struct Pupil {
        int times(Happening what) const {
            return done.at(static_cast<std::size_t>(what));
        }

        std::array<int, happening_count> done{};
        std::array<int, 3> finished{}; ///< Things, by effort.
        int finished_on_tables = 0;
        bool has_won_pet = false;
        bool has_fumbled = false; ///< Since it last finished a thing.
        int holding_ticks = 0;    ///< Since it picked up its toy.
    };

    std::optional<Tip> fighting_tip(int seat) const;
    std::optional<Tip> working_tip(int seat) const;
    std::optional<Tip> travelling_tip(int seat) const;
    std::optional<Tip> trick_tip(int seat) const;

    const State& state_;
    std::vector<Pupil> pupils_;
};

} // namespace oddjobs::dust_up
