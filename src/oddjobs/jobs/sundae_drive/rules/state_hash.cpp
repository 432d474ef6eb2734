#include "benday/core/hash.hpp"
#include "oddjobs/jobs/sundae_drive/rules/rules.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::Hasher;

void add(Hasher& hasher, std::initializer_list<vec2> points) {
    for (const vec2 point : points) {
        hasher.add(point.x, point.y);
    }
}

void add(Hasher& hasher, const benday::Vehicle& body) {
    add(hasher, {body.position, body.forward, body.velocity});
    hasher.add(body.steering, body.spin, body.gear_wait);
}

void add(Hasher& hasher, const Truck& truck) {
    add(hasher, truck.body);
    hasher.add(truck.throttle, truck.is_braking, truck.is_skidding, truck.plays_jingle);
    hasher.add(truck.is_stuck, truck.stuck_ticks, truck.odd_metres);
}

void add(Hasher& hasher, const Hand& hand) {
    hasher.add(hand.flavour, hand.target, hand.busy_ticks, hand.held.bits(), hand.is_eager);
}

void add(Hasher& hasher, const Customer& customer) {
    add(hasher, {customer.position, customer.velocity, customer.facing, customer.way});
    hasher.add(customer.id, customer.looks, customer.is_child, customer.is_guest);
    hasher.add(customer.favourite, customer.wants, customer.eaten, customer.holds);
    hasher.add(customer.doing, customer.ticks_doing, customer.patience, customer.ticket);
    hasher.add(customer.height, customer.rise, customer.is_hailing, customer.is_dreamy);
}

void add(Hasher& hasher, const Car& car) {
    add(hasher, car.body);
    add(hasher, {car.shove});
    hasher.add(car.id, car.looks, car.course.along, car.ticks_held_up, car.has_junction);
    for (const Passage& passage : car.course.passages) {
        hasher.add(passage.chunk.x, passage.chunk.y, passage.from, passage.to);
    }
}

void add(Hasher& hasher, const FallenProp& prop) {
    add(hasher, {prop.toward});
    hasher.add(prop.chunk.x, prop.chunk.y, prop.index, prop.tick);
}

void add(Hasher& hasher, const Cone& cone) {
    add(hasher, {cone.from, cone.to});
    hasher.add(cone.seat, cone.flavour, cone.customer, cone.ticks, cone.flight_ticks);
}

template <typename Item>
void add_all(Hasher& hasher, const std::vector<Item>& items) {
    hasher.add(items.size());
    for (const Item& item : items) {
        add(hasher, item);
    }
}

} // namespace

std::uint64_t hash_of(const State& state) {
    Hasher hasher;
    benday::Report progress;
    state.progress.write(progress);
    hasher.add(std::string_view(progress.json()));
    hasher.add(state.tick, state.city.origin().x, state.city.origin().y, state.city.loaded());

    add(hasher, state.truck);
    if (const std::optional<Walker>& walker = state.walker) {
        add(hasher, {walker->position, walker->velocity, walker->facing, walker->ahead});
    }
    add_all(hasher, state.hands);
    add_all(hasher, state.customers);
    add_all(hasher, state.cars);
    add_all(hasher, state.fallen);
    add_all(hasher, state.cones);

    hasher.add(state.buzz.occasion, state.buzz.ticks_left, state.buzz.flavour);
    hasher.add(state.tally.tips, state.tally.throws, state.tally.restocks, state.tally.walks);
    benday::Random random = state.random;
    hasher.add(state.difficulty, state.last_number, random.below(largest_count));
    return hasher.result();
}

} // namespace oddjobs::sundae_drive
