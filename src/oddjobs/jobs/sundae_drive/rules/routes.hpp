#pragma once

#include "oddjobs/jobs/sundae_drive/rules/course.hpp"

namespace oddjobs::sundae_drive {

/// Whether a route may take alleys.
enum class Ways { roads, short_cuts };

/// One of a chunk's arms, to be driven along in either direction.
struct Stretch {
    Chunk chunk{};
    Heading side = Heading::north;
};

/// The sides by which to leave each chunk, from one that is entered by `entrance`, so as to drive
/// along an arm in the fewest chunks and without turning round. It keeps to the map, and is empty
/// if there is no such way.
std::vector<Heading> find_route(const Neighbourhood& city, Chunk from, Heading entrance,
                                Stretch goal, Ways ways);

/// The first passage of that route, or any way on if there is none.
Passage passage_toward(const Neighbourhood& city, const ChunkPlan& plan, Heading entrance,
                       Stretch goal, Ways ways);

/// A course toward an arm, from the lane or alley that lies nearest to a pose and runs its way.
Course course_from(const Neighbourhood& city, const benday::Pose& pose, Stretch goal, Ways ways);

/// Roughly how far it is to an arm from a pose, without turning round.
float metres_by_route(const Neighbourhood& city, const benday::Pose& pose, Stretch goal, Ways ways);

/// Whether turning round would save more than so many metres.
bool should_turn_round(const Neighbourhood& city, const benday::Pose& pose, Stretch goal, Ways ways,
                       float metres);

/// Chooses a course's next passage, once it needs one and if that is on the map.
void extend_course(Course& course, const Neighbourhood& city, Stretch goal, Ways ways);

} // namespace oddjobs::sundae_drive
