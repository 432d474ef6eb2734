#pragma once

#include "oddjobs/jobs/bin_day/pages/shopkeeper.hpp"
#include "oddjobs/jobs/bin_day/pages/showroom.hpp"
#include "oddjobs/screens/pen.hpp"

namespace oddjobs::bin_day {

/// What the shopkeeper may have to say.
enum class Patter { greeting, sale, sold, too_dear, has_one, reroll };

/// The shop's picture: the shopkeeper, who acts and talks, and behind him the crew with their gear.
class ShopFloor {
public:
    /// The run decides his first words, and his century.
    explicit ShopFloor(const Run& run);

    void say(Patter patter);

    /// Call it 60 times a second.
    void advance();

    void draw(Pen& pen, const Rect& panel, Context& context, const Party& party) const;

private:
    art::FigurePose keeper_pose() const;
    std::string line_key() const;

    Shopkeeper keeper_;
    bool is_in_village_;
    Patter patter_;
    int lines_said_; ///< It picks among the lines of one kind.
    float seconds_ = 0;
    float said_at_ = 0.5f;
};

} // namespace oddjobs::bin_day
