#include "benday/core/error.hpp"
#include "benday/core/tasks.hpp"
#include "support/support.hpp"

#include <atomic>
#include <thread>

namespace benday {
namespace {

using namespace std::chrono_literals;

/// Counts to `steps`, one at each step, and gives the count.
Task<int> count_in_steps(TaskQueue& queue, int steps) {
    return queue.run_in_steps([steps, count = 0]() mutable {
        return ++count == steps ? std::optional(count) : std::nullopt;
    });
}

TEST(Tasks, GiveTheirResultsWithAnyNumberOfThreads) {
    for_all([] {
        TaskQueue queue(any_int(0, 3));
        std::vector<std::pair<int, Task<int>>> tasks;
        for (int left = any_int(1, 12); left > 0; --left) {
            const int steps = any_int(1, 20);
            tasks.emplace_back(steps, count_in_steps(queue, steps));
        }
        queue.set_most_threads(any_int(0, 3));
        for (auto& [steps, task] : tasks) {
            require(task.take() == steps && !task.is_pending(), "each task counts its own steps");
        }
    });
}

TEST(Tasks, TakeTurnsInSlicesOnTheCallersThread) {
    TaskQueue queue(0);
    std::string order;
    const auto spell = [&](char letter) {
        return queue.run_in_steps([&order, letter, steps = 0]() mutable {
            order += letter;
            return ++steps == 3 ? std::optional(std::this_thread::get_id()) : std::nullopt;
        });
    };
    Task<std::thread::id> first = spell('a');
    const Task<std::thread::id> second = spell('b');
    EXPECT_FALSE(first.is_ready());
    EXPECT_EQ(order, "");

    queue.run_slice(1h);
    EXPECT_EQ(order, "ababab");
    EXPECT_TRUE(second.is_ready());
    EXPECT_EQ(first.take(), std::this_thread::get_id());
}

TEST(Tasks, ASliceEndsThoughWorkIsLeft) {
    TaskQueue queue(0);
    const Task<int> endless = queue.run_in_steps([] { return std::optional<int>(); });
    queue.run_slice(1ms);
    EXPECT_FALSE(endless.is_ready());
}

TEST(Tasks, AFailureIsThrownToWhoeverTakesTheResult) {
    TaskQueue queue(1);
    Task<int> task = queue.run([]() -> int { throw Error("no luck"); });
    EXPECT_EQ(error_of([&] { task.take(); }), "no luck");
}

TEST(Tasks, DestroyingOneStopsItsWork) {
    TaskQueue queue(2);
    std::atomic<int> steps = 0;
    Task<int> endless = queue.run_in_steps([&steps] {
        ++steps;
        return std::optional<int>();
    });
    while (steps == 0) {
        std::this_thread::yield();
    }
    endless = {};
    const int at_the_end = steps;
    queue.set_most_threads(0);
    queue.run_slice(1h);
    EXPECT_EQ(steps, at_the_end);
}

TEST(Tasks, OneMayWaitForAnotherOnASingleThread) {
    TaskQueue queue(1);
    Task<int> outer = queue.run([&queue] { return count_in_steps(queue, 4).take() + 1; });
    EXPECT_TRUE(outer.is_ready(1min));
    EXPECT_EQ(outer.take(), 5);
}

TEST(Assertions, StopAProgramThatBreaksAPrecondition) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_DEATH(Task<int>().take(), "assertion failed: is_pending");
}

} // namespace
} // namespace benday
