#pragma once

#include "oddjobs/screens/context.hpp"
#include "oddjobs/screens/pen.hpp"
#include "oddjobs/screens/reel.hpp"

namespace oddjobs {

/// A panel of a job that bots play. A picture has room for one live panel, so while another is
/// alive this one shows a photograph of where it stopped.
class Poster {
public:
    /// Its place, and what it shows until its level has loaded.
    struct Blank {
        Rect area;
        Colour colour;
        std::string_view icon;
    };

    Poster(const benday::Job& job, benday::Options options, const Blank& blank);

    /// Call it between frames.
    void advance(Context& context, bool is_alive);
    void draw(Pen& pen);

    /// Frees its level, and keeps the photograph.
    void rest();

    /// Whether it has nothing to show yet.
    bool is_loading() const;

private:
    void photograph(Context& context);

    Reel reel_;
    Blank blank_;
    bool is_alive_ = false;
    vec2 pixels_{}; ///< Its size when it was last drawn.
    benday::ImageRef still_;
};

} // namespace oddjobs
