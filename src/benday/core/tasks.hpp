#pragma once

#include "benday/core/assert.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

namespace benday {

template <typename Result>
class Task;

/// Runs work in the background: on threads or, where there are none, in slices between frames.
/// It must outlive its tasks.
class TaskQueue {
public:
    /// Threads start as they are needed. With 0, work is done only in `run_slice` and while
    /// somebody waits for a task.
    explicit TaskQueue(int most_threads);
    ~TaskQueue();

    TaskQueue(const TaskQueue&) = delete;
    TaskQueue& operator=(const TaskQueue&) = delete;

    /// Waits for the steps that are running, and keeps the tasks that are not done.
    void set_most_threads(int most_threads);

    /// If it is 0, a step should start no threads of its own either.
    int most_threads() const;

    /// Queues a function, which must return something. It runs in one piece.
    template <typename Work>
    Task<std::invoke_result_t<Work&>> run(Work work) {
        return run_in_steps([work = std::move(work)]() mutable { return std::optional(work()); });
    }

    /// Queues long work: `step` is called again and again, until the `std::optional` that it
    /// returns holds the result. Between two steps a slice can end, and the task can be cancelled.
    template <typename Step>
    Task<typename std::invoke_result_t<Step&>::value_type> run_in_steps(Step step) {
        auto result = std::make_shared<std::invoke_result_t<Step&>>();
        return {*this, add([step = std::move(step), result]() mutable {
                    *result = step();
                    return result->has_value();
                }),
                result};
    }

    /// Gives the tasks a step each in turn, on this thread, until the time is used up. It does
    /// nothing in a queue that has threads. A `FrameLoop` calls it in every frame.
    void run_slice(std::chrono::microseconds time);

private:
    template <typename Result>
    friend class Task;

    struct Record;
    using Handle = std::shared_ptr<Record>;

    Handle add(std::function<bool()> step);
    bool wait_for(const Handle& task, std::chrono::microseconds time);
    void finish(const Handle& task);
    void cancel(const Handle& task);

    class Scheduler;
    std::unique_ptr<Scheduler> scheduler_;
};

/// The queue that the kit and its program share. It starts with threads.
TaskQueue& task_queue();

/// Work in a `TaskQueue`, and its result. Destroying it cancels the work, after waiting for the
/// step that is running, so the work may use whatever outlives the task.
template <typename Result>
class Task {
public:
    /// A task with no work.
    Task() = default;

    Task(Task&& other) noexcept {
        swap(other);
    }

    Task& operator=(Task&& other) noexcept {
        Task(std::move(other)).swap(*this);
        return *this;
    }

    ~Task() {
        if (is_pending()) {
            queue_->cancel(handle_);
        }
    }

    /// Whether it has work whose result has not been taken.
    bool is_pending() const {
        return handle_ != nullptr;
    }

    /// Whether `take` would return at once. It waits no longer than `time`.
    bool is_ready(std::chrono::microseconds time = {}) const {
        return is_pending() && queue_->wait_for(handle_, time);
    }

    /// Waits for the result, or throws what the work threw. The task must be pending.
    Result take() {
        BENDAY_ASSERT(is_pending());
        queue_->finish(std::exchange(handle_, nullptr));
        const std::shared_ptr<std::optional<Result>> kept = std::exchange(result_, nullptr);
        std::optional<Result>& result = *kept;
        BENDAY_ASSERT(result.has_value());
        return std::move(*result);
    }

private:
    friend class TaskQueue;

    Task(TaskQueue& queue, TaskQueue::Handle handle, std::shared_ptr<std::optional<Result>> result)
        : queue_(&queue), handle_(std::move(handle)), result_(std::move(result)) {}

    void swap(Task& other) noexcept {
        std::swap(queue_, other.queue_);
        std::swap(handle_, other.handle_);
        std::swap(result_, other.result_);
    }

    TaskQueue* queue_ = nullptr;
    TaskQueue::Handle handle_;
    std::shared_ptr<std::optional<Result>> result_;
};

} // namespace benday
