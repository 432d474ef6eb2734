#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/film/script.hpp"
#include "oddjobs/screens/stage.hpp"

namespace oddjobs::film {

/// What the camera sees in one shot. Its time is in ticks, and only runs forward.
class Take {
public:
    virtual ~Take() = default;

    /// Moves on by one tick, and adds what is to be heard in it.
    virtual void advance(benday::Soundscape& sounds) = 0;

    /// The frame's lens gives the rail's camera, if the shot has one.
    virtual void draw(benday::Frame frame) = 0;
};

/// The play must outlive it. Throws `benday::Error` if its level cannot be made.
std::unique_ptr<Take> make_take(const Play& play, const Folders& folders, Stage& stage);

/// The set must outlive it.
std::unique_ptr<Take> make_take(const StagedSet& set);

} // namespace oddjobs::film
