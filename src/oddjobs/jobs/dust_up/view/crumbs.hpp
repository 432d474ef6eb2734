#pragma once

#include "benday/ui/locale.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/cues.hpp"

namespace oddjobs::dust_up {

/// Crumbs, sparkles, dust and lettered bursts.
class Crumbs {
public:
    explicit Crumbs(const State& state);

    void advance(std::span<const Event> events);

    void draw(const Sight& sight, float blend) const;
    void draw_words(const Sight& sight, const benday::Locale& locale, float blend) const;

private:
    /// Speeds are in millimetres a tick.
    struct Spray {
        std::string_view layer;
        Colour colour;
        int count = 4;
        float height = 0; ///< Above the event.
        float speed = 50;
        float lift = 0; ///< Added to each one's upward speed.
        float gravity = 0;
        int ticks = 24;
    };

    struct Bit {
        Spray spray;
        ivec2 origin{};
        vec2 velocity{};
        float size = 1;
        int age = 0;
    };

    struct Word {
        std::string_view key;
        Colour colour;
        ivec2 at{};
        int count = 0; ///< For a word that has a number in it.
        int age = 0;
    };

    void hear(const Event& event);
    void add(const Spray& spray, ivec2 at);
    void spray_for(const Event& event, Cue::Spray kind);
    void say(Word said);

    const State& state_;
    benday::Random random_{"dust-up", "crumbs"};
    std::vector<Bit> bits_;
    std::vector<Word> words_;
};

} // namespace oddjobs::dust_up
