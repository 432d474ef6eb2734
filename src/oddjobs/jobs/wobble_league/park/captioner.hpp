#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

namespace oddjobs::wobble_league {

/// Places one frame's labels and balloons, clear of the animals and of each other.
class Captioner {
public:
    Captioner(const benday::Frame& shown, const benday::Viewport& viewport, const Roam& visit);

    /// From the nearest person or, with nobody seated, from the first seat.
    float distance_to(vec2 place) const;

    /// The name of the first person's button, or nothing with nobody seated.
    std::string key_of(benday::Button button) const;

    /// Keeps later labels off a part of the canvas, or off what lies between two corners in the
    /// world.
    void reserve(const benday::Rect& rect);
    void reserve(vec3 one, vec3 other);

    void label(const benday::Label& label, vec3 subject);
    void balloon(const std::string& speaker, const std::string& words, vec3 subject, float scale);

    const benday::Frame& frame;
    const Roam& roam;

private:
    const benday::Viewport& viewport_;
    std::vector<benday::Rect> taken_;
};

} // namespace oddjobs::wobble_league
