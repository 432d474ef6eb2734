#include "oddjobs/career/achievements.hpp"

#include "oddjobs/career/job_career.hpp"
#include "oddjobs/career/party/night.hpp"
#include "oddjobs/module/job_list.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

constexpr std::array party_achievements{
    Achievement{"front_page", "won"}, Achievement{"dark_horse", "came_back", 1, "crown"},
    Achievement{"mantelpiece", "award", 5, "prize"},
    Achievement{"night_owl", "", 5, "moon", [](const Save& save) {
                    return save.party_night.nights;
                }}};

} // namespace

const std::vector<Achievement>& all_achievements() {
    static const std::vector<Achievement> all = [] {
        std::vector<Achievement> listed;
        for (const JobModule& job : job_modules()) {
            for (const Achievement& achievement : job.career().achievements) {
                listed.emplace_back(achievement).job = job.facts().name;
            }
        }
        for (const Achievement& achievement : party_achievements) {
            listed.emplace_back(achievement).job = party_name;
        }
        return listed;
    }();
    return all;
}

std::string icon_of(const Achievement& achievement) {
    return achievement.icon.empty() ? "medals/" + std::string(achievement.name)
                                    : std::string(achievement.icon);
}

Medal medal_of(const Save& save, const Achievement& achievement) {
    const auto found = save.medals.find(achievement.name);
    Medal medal = found == save.medals.end() ? Medal{} : found->second;
    if (achievement.count_in != nullptr) {
        medal.have = std::min(achievement.count_in(save), achievement.need);
    }
    return medal;
}

int medals_earned(const Save& save) {
    return static_cast<int>(std::ranges::count_if(all_achievements(), [&](const Achievement& each) {
        return medal_of(save, each).is_earned();
    }));
}

void DeedCounts::add(std::string_view job, std::string_view deed) {
    for (std::size_t index = 0; index < all_achievements().size(); ++index) {
        if (all_achievements().at(index).job == job && all_achievements().at(index).deed == deed) {
            ++counts_.at(index);
        }
    }
}

bool DeedCounts::is_empty() const {
    return counts_ == DeedCounts{}.counts_;
}

std::vector<Achievement> DeedCounts::earnings(const Save& save) const {
    std::vector<Achievement> earned;
    for (std::size_t index = 0; index < all_achievements().size(); ++index) {
        const Achievement& achievement = all_achievements().at(index);
        const Medal medal = medal_of(save, achievement);
        const int count = counts_.at(index);
        const bool may_have_changed = count > 0 || achievement.count_in != nullptr;
        if (may_have_changed && !medal.is_earned() && medal.have + count >= achievement.need) {
            earned.push_back(achievement);
        }
    }
    return earned;
}

void DeedCounts::enter_in(Save& save, const std::string& time) const {
    for (const Achievement& achievement : earnings(save)) {
        save.medals[std::string(achievement.name)].earned = time;
    }
    for (std::size_t index = 0; index < all_achievements().size(); ++index) {
        const Achievement& achievement = all_achievements().at(index);
        int& have = save.medals[std::string(achievement.name)].have;
        have = std::min(have + counts_.at(index), achievement.need);
    }
}

} // namespace oddjobs
