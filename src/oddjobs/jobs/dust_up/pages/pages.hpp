#pragma once

#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/jobs/dust_up/career/career.hpp"
#include "oddjobs/jobs/dust_up/dust_up.hpp"

namespace oddjobs::dust_up {

std::unique_ptr<Page> make_dust_up_page(Book& book);
std::unique_ptr<Page> make_ladder_page(Book& book);

const JobPages& job_pages();

} // namespace oddjobs::dust_up
