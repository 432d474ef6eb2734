#pragma once

#include "oddjobs/career/save.hpp"

namespace oddjobs {

/// An achievement is earned by so many of one of a job's deeds, or of something that the save
/// counts.
struct Achievement {
    std::string_view name; ///< In saves, in the locale's keys, and on Steam.
    std::string_view deed;
    int need = 1;
    std::string_view icon;                       ///< If not the one in `medals/` that has its name.
    int (*count_in)(const Save& save) = nullptr; ///< For one that has no deed.
    std::string_view job;                        ///< `all_achievements` fills it in.
};

/// The achievements of each job in turn, and then party night's.
const std::vector<Achievement>& all_achievements();

std::string icon_of(const Achievement& achievement);
Medal medal_of(const Save& save, const Achievement& achievement);
int medals_earned(const Save& save);

/// Deeds that are not in the save yet. They come too often for each to be written by itself.
class DeedCounts {
public:
    void add(std::string_view job, std::string_view deed);
    bool is_empty() const;

    /// The achievements that these deeds would complete in a save.
    std::vector<Achievement> earnings(const Save& save) const;

    void enter_in(Save& save, const std::string& time) const;

private:
    std::vector<int> counts_ = std::vector<int>(all_achievements().size());
};

} // namespace oddjobs
