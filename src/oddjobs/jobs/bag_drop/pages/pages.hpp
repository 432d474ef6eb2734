#pragma once

#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/jobs/bag_drop/bag_drop.hpp"
#include "oddjobs/jobs/bag_drop/career/career.hpp"

namespace oddjobs::bag_drop {

std::unique_ptr<Page> make_bag_drop_page(Book& book);
std::unique_ptr<Page> make_puzzles_page(Book& book);

/// With no file, a new sheet.
void edit_puzzle(Book& book, const Editor::File& file);

const JobPages& job_pages();

} // namespace oddjobs::bag_drop
