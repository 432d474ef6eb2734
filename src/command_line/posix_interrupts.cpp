#include "command_line/posix_interrupts.hpp"

#include <array>
#include <atomic>
#include <csignal>

namespace command_line {
namespace {

constexpr std::array interrupts{SIGINT, SIGTERM, SIGHUP};

std::atomic<int> pending_interrupt = 0;

void note_interrupt(int number) {
    pending_interrupt = number;
}

/// One that is ignored, as under nohup, stays so.
void handle_interrupts(void (*handler)(int)) {
    for (const int number : interrupts) {
        if (std::signal(number, handler) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

} // namespace

InterruptWatch::InterruptWatch() {
    handle_interrupts(note_interrupt);
}

InterruptWatch::~InterruptWatch() {
    handle_interrupts(SIG_DFL);
    if (is_pending()) {
        std::raise(pending_interrupt);
    }
}

bool InterruptWatch::is_pending() {
    return pending_interrupt != 0;
}

bool InterruptWatch::take() {
    return pending_interrupt.exchange(0) != 0;
}

} // namespace command_line
