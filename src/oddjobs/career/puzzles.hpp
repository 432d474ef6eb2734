#pragma once

#include "oddjobs/career/save.hpp"

namespace oddjobs {

/// The first level of Bag Drop that is not solved, or nothing once all are.
std::optional<int> next_puzzle(const BagDropCareer& career);

int stars_of(const BagDropCareer& career);

/// Notes a puzzle or a day of Rush that has ended with so many stars.
void finish_shift(Save& save, const benday::Options& options, int stars, const std::string& time);

} // namespace oddjobs
