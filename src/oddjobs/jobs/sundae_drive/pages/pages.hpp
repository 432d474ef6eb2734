#pragma once

#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/jobs/sundae_drive/career/career.hpp"
#include "oddjobs/jobs/sundae_drive/sundae_drive.hpp"

namespace oddjobs::sundae_drive {

std::unique_ptr<Page> make_sundae_page(Book& book);
std::unique_ptr<Page> make_parlour_page(Book& book);
std::unique_ptr<Page> make_flavour_page(Book& book, int flavour);

const JobPages& job_pages();

/// Draws the ice-cream truck on a turntable, in one of its liveries.
WareStand make_truck_stand(Context& context);

} // namespace oddjobs::sundae_drive
