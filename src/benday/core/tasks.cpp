#include "benday/core/tasks.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace benday {

struct TaskQueue::Record {
    enum class Stage { waiting, running, done };

    std::function<bool()> step; ///< It returns true when the work is done.
    Stage stage = Stage::waiting;
    bool is_cancelled = false;
    std::exception_ptr failure;
};

/// Tasks take turns, a step each, so that a long one holds up no other.
class TaskQueue::Scheduler {
public:
    using Clock = std::chrono::steady_clock;
    using Lock = std::unique_lock<std::mutex>;
    using Stage = Record::Stage;

    void set_most_threads(int most_threads) {
        Lock lock(mutex_);
        most_threads_ = 0;
        std::vector<std::jthread> leaving = std::exchange(threads_, {});
        lock.unlock();
        changed_.notify_all();
        leaving.clear();
        lock.lock();
        most_threads_ = most_threads;
        start_threads();
    }

    int most_threads() {
        const Lock lock(mutex_);
        return most_threads_;
    }

    void add(const Handle& task) {
        const Lock lock(mutex_);
        waiting_.push_back(task);
        start_threads();
        changed_.notify_all();
    }

    void run_slice(Clock::duration time) {
        const Clock::time_point end = Clock::now() + time;
        Lock lock(mutex_);
        while (most_threads_ == 0 && !waiting_.empty() && Clock::now() < end) {
            run_step(waiting_.front(), lock);
        }
    }

    bool wait_for(const Handle& task, Clock::duration time) {
        const Clock::time_point end = Clock::now() + time;
        Lock lock(mutex_);
        while (task->stage != Stage::done && Clock::now() < end) {
            if (most_threads_ == 0 && task->stage == Stage::waiting) {
                run_step(task, lock);
            } else {
                changed_.wait_until(lock, end);
            }
        }
        return task->stage == Stage::done;
    }

    /// The caller lends its own thread, so one task can wait for another.
    void finish(const Handle& task) {
        Lock lock(mutex_);
        while (task->stage != Stage::done) {
            if (task->stage == Stage::waiting) {
                run_step(task, lock);
            } else {
                changed_.wait(lock);
            }
        }
    }

    void cancel(const Handle& task) {
        Lock lock(mutex_);
        task->is_cancelled = true;
        changed_.wait(lock, [&] { return task->stage != Stage::running; });
        std::erase(waiting_, task);
    }

private:
    /// The lock must be held.
    void start_threads() {
        while (std::ssize(threads_) < most_threads_ && idle_threads_ < std::ssize(waiting_)) {
            ++idle_threads_;
            threads_.emplace_back([this] { work(); });
        }
    }

    void work() {
        Lock lock(mutex_);
        while (most_threads_ > 0) {
            if (waiting_.empty()) {
                changed_.wait(lock);
            } else {
                --idle_threads_;
                run_step(waiting_.front(), lock);
                ++idle_threads_;
            }
        }
        --idle_threads_;
    }

    /// The lock is let go while the step runs.
    void run_step(const Handle& waiting, Lock& lock) {
        // Taking it off the list may destroy the argument.
        Handle task = waiting;
        std::erase(waiting_, task);
        task->stage = Stage::running;
        lock.unlock();
        bool is_done = true;
        try {
            is_done = task->step();
        } catch (...) {
            task->failure = std::current_exception();
        }
        if (is_done) {
            task->step = nullptr;
        }
        lock.lock();
        task->stage = is_done ? Stage::done : Stage::waiting;
        if (!is_done && !task->is_cancelled) {
            waiting_.push_back(std::move(task));
        }
        changed_.notify_all();
    }

    std::mutex mutex_; ///< Guards all else, and the tasks' stages.
    std::condition_variable changed_;
    std::deque<Handle> waiting_;
    int most_threads_ = 0;
    int idle_threads_ = 0;
    std::vector<std::jthread> threads_;
};

TaskQueue::TaskQueue(int most_threads) : scheduler_(std::make_unique<Scheduler>()) {
    set_most_threads(most_threads);
}

TaskQueue::~TaskQueue() {
    set_most_threads(0);
}

void TaskQueue::set_most_threads(int most_threads) {
    BENDAY_ASSERT(most_threads >= 0);
    scheduler_->set_most_threads(most_threads);
}

int TaskQueue::most_threads() const {
    return scheduler_->most_threads();
}

void TaskQueue::run_slice(std::chrono::microseconds time) {
    scheduler_->run_slice(time);
}

TaskQueue::Handle TaskQueue::add(std::function<bool()> step) {
    auto task = std::make_shared<Record>(Record{.step = std::move(step)});
    scheduler_->add(task);
    return task;
}

bool TaskQueue::wait_for(const Handle& task, std::chrono::microseconds time) {
    return scheduler_->wait_for(task, time);
}

void TaskQueue::finish(const Handle& task) {
    scheduler_->finish(task);
    if (task->failure) {
        std::rethrow_exception(task->failure);
    }
}

void TaskQueue::cancel(const Handle& task) {
    scheduler_->cancel(task);
    // What the work holds is freed now, on the thread of its owner.
    task->step = nullptr;
}

TaskQueue& task_queue() {
    // More than a small machine has cores, so that a bake or a search never keeps a save waiting.
    constexpr int most_threads = 8;
    static TaskQueue shared(most_threads);
    return shared;
}

} // namespace benday
