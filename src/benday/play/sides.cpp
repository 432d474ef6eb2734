#include "benday/play/sides.hpp"

namespace benday {

SeatSet side_of(const Teams& teams, int seat) {
    return teams.rivals.any() ? teams.seats_of(teams.team_of(seat)) : only_seat(seat);
}

int sum_over(SeatSet seats, const BySeat& numbers) {
    int sum = 0;
    for (int seat = 0; seat < most_seats; ++seat) {
        sum += seats[seat] ? numbers.at(seat) : 0;
    }
    return sum;
}

SeatSet leading_side(const Teams& teams, const BySeat& numbers) {
    SeatSet leaders;
    int most = 0;
    for (int seat = 0; seat < teams.seats; ++seat) {
        const SeatSet side = side_of(teams, seat);
        const int sum = sum_over(side, numbers);
        if (sum > most) {
            most = sum;
            leaders = side;
        } else if (sum == most && side != leaders) {
            leaders.reset();
        }
    }
    return leaders;
}

} // namespace benday
