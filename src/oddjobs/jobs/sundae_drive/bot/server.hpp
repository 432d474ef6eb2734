#pragma once

#include "oddjobs/jobs/sundae_drive/bot/knack.hpp"

namespace oddjobs::sundae_drive {

/// Builds customers' orders at the counter, and leaves them to a person who wants them.
class Server {
public:
    Server(const State& state, int seat, const Knack& knack);

    /// The seat must be at the counter.
    void work(benday::Controls& controls, benday::SeatSet people);

private:
    bool defers_to(benday::SeatSet people);
    const Customer* passing_trade() const;
    void take_order(const Customer& customer);
    void slide_to(benday::Controls& controls, float place) const;
    bool is_gull_in_the_way(float place) const;

    const State& state_;
    int seat_;
    const Knack& knack_;
    benday::Random random_;

    int target_ = nobody;
    int ready_at_ = 0;
    int misread_ = nobody; ///< The flavour that it takes for the order's first.
    bool is_rash_ = false;
    int scoops_ = 0;        ///< On its cone, when it last looked.
    int patient_until_ = 0; ///< It waits so long for a person to start on the queue.
};

} // namespace oddjobs::sundae_drive
