#pragma once

#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"
#include "oddjobs/jobs/bin_day/career/career.hpp"

namespace oddjobs::bin_day {

std::unique_ptr<Page> make_bin_day_page(Book& book);
std::unique_ptr<Page> make_day_page(Book& book);
MakePage shop_page(RunKind kind);
MakePage contracts_page(RunKind kind);

/// With no file, a new map. Throws `benday::Error` if the file exists and is no map.
std::unique_ptr<Page> make_roads_page(Book& book, const std::optional<std::filesystem::path>& file);

const JobPages& job_pages();

} // namespace oddjobs::bin_day
