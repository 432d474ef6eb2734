#pragma once

#include "oddjobs/career/chronicle.hpp"
#include "oddjobs/screens/story/footage.hpp"

namespace oddjobs {

struct Context;

/// The pictures of a game's best incidents, which are taken one by one from its footage.
class LevelStory {
public:
    struct Panel {
        Incident incident;
        benday::ImageRef picture; ///< Null until it has been taken.
    };

    /// The incidents run from the best down.
    LevelStory(Footage footage, std::vector<Incident> incidents, std::vector<Honour> honours = {});

    /// Call it between frames. It takes the next picture once that has loaded.
    void develop(Context& context);
    bool is_developed() const;

    /// In the order of time.
    const std::vector<Panel>& panels() const;

    /// Empty if nothing of note has happened.
    const std::optional<Incident>& best() const;

    const std::vector<Honour>& honours() const;
    const Footage& footage() const;

private:
    Footage footage_;
    std::optional<Incident> best_;
    std::vector<Honour> honours_;
    std::vector<Panel> panels_;
    std::size_t developed_ = 0;
    ReplayTask loading_;
};

/// One of the kept games, by its file's name. Throws `benday::Error`.
Footage footage_of(Context& context, const std::string& kept_as);

} // namespace oddjobs
