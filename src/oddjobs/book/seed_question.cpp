#include "oddjobs/book/seed_question.hpp"

#include "benday/core/error.hpp"

#include <tuple>

namespace oddjobs {

void ask_for_seed(Book& book, const SeedQuestion& question) {
    const auto answer = [&book, question](const std::string& typed) {
        if (!benday::looks_like_share_code(typed)) {
            question.take_seed(typed);
            return;
        }
        benday::Options shared = default_options(question.job);
        if (apply_share_code(shared, question.job, typed) != question.job.rules) {
            book.tell({book.locale().text("CODE_TITLE"), book.locale().text("CODE_OTHER_RULES")});
        }
        question.take_code(shared);
    };
    book.turn_to(
        asking({question.prefix, question.seed, benday::longest_seed, answer, "CODE_REFUSED"}));
}

benday::Options with_attempt_of(const std::optional<benday::Options>& code,
                                benday::Options chosen) {
    const auto level_of = [](const benday::Options& options) {
        return std::tie(options.seed, options.seats, options.difficulty, options.place,
                        options.mode, options.twist);
    };
    if (code && level_of(*code) == level_of(chosen)) {
        chosen.attempt = code->attempt;
        chosen.is_attempt_unproven = true;
    }
    return chosen;
}

} // namespace oddjobs
