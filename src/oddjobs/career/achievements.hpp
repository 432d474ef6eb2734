#pragma once

#include "oddjobs/career/save.hpp"

namespace oddjobs {

/// It is earned by so many of one of a job's deeds.
struct Achievement {
    std::string_view name; ///< In saves, in the locale's keys, for its icon, and on Steam.
    std::string_view job;
    std::string_view deed;
    int need = 1;
};

inline constexpr std::array achievements{
    Achievement{"bin_there", "bin-day", "emptied", 50},
    Achievement{"long_shot", "bin-day", "long_throw", 10},
    Achievement{"wet_blanket", "bin-day", "fire_out", 5},
    Achievement{"spotless", "bin-day", "full_win", 1},
    Achievement{"big_scoop", "sundae-drive", "served", 100},
    Achievement{"sightseer", "sundae-drive", "landmark", 3},
    Achievement{"tall_order", "sundae-drive", "order", 5},
    Achievement{"street_skittles", "sundae-drive", "toppled", 20},
    Achievement{"right_first_time", "bag-drop", "flawless_puzzle", 1},
    Achievement{"frequent_flyer", "bag-drop", "boarded", 200},
    Achievement{"nothing_to_declare", "bag-drop", "flawless_rush", 1},
    Achievement{"china_shop", "dust-up", "broke", 50},
    Achievement{"elbow_grease", "dust-up", "cleaned", 50},
    Achievement{"head_start", "dust-up", "bounced", 3},
    Achievement{"whirlwind", "dust-up", "whirled", 3},
    Achievement{"fresh_coat", "wobble-league", "paint_win", 1},
    Achievement{"by_a_neck", "wobble-league", "goal", 10},
    Achievement{"out_you_go", "wobble-league", "ring_out", 10},
    Achievement{"nosy_parker", "wobble-league", "found", 5},
    Achievement{"front_page", "party-night", "won", 1},
};

std::string icon_of(const Achievement& achievement);
Medal medal_of(const Save& save, const Achievement& achievement);
int medals_earned(const Save& save);

/// Deeds that are not in the save yet. They come too often for each to be written by itself.
class DeedCounts {
public:
    void add(std::string_view job, std::string_view deed);
    bool is_empty() const;

    /// Those that the save would earn with them.
    std::vector<Achievement> earnings(const Save& save) const;

    void enter_in(Save& save, const std::string& time) const;

private:
    std::array<int, achievements.size()> counts_{};
};

} // namespace oddjobs
