#pragma once

#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/jobs/wobble_league/career/career.hpp"
#include "oddjobs/jobs/wobble_league/wobble_league.hpp"

namespace oddjobs::wobble_league {

std::unique_ptr<Page> make_wobble_page(Book& book);

std::unique_ptr<Page> make_league_page(Book& book);
const JobPages& job_pages();

} // namespace oddjobs::wobble_league
