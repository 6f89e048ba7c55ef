#include "judging/evidence.h"

#include <algorithm>

#include "judging/wrong_searches.h"

namespace bitqueens::check {

Evidence::Evidence(Task task, StopFlag stop) {
    const auto sameAsBefore = [first = std::string()](const Test&, const Outcome& outcome) mutable {
        if (first.empty()) first = outcome.answer();
        return outcome.answer() == first;
    };
    const auto countIsNearEnd = [](const Test& test, const Outcome& outcome) {
        return std::ranges::count(outcome.numbers, std::to_string(test.expected)) > 0;
    };
    suspects_ = {{Cause::Kind::AlwaysTheSame, {}, sameAsBefore},
                 {Cause::Kind::CountNotLast, {}, countIsNearEnd}};
    for (const WrongSearch* search : wrongSearchesOf(task)) {
        const auto answersAlike = [=](const Test& test, const Outcome& outcome) {
            const std::optional<Answer> answer = search->answer(test, stop);
            return answer && std::to_string(*answer) == outcome.answer();
        };
        suspects_.push_back({Cause::Kind::KnownMistake, search->mistake, answersAlike});
    }
}

void Evidence::add(const Test& test, const Outcome& outcome) {
    // A wrong search may well be a slow one too, so this speaks neither for nor against.
    if (verdictOf(outcome.trouble.kind) == Verdict::TooSlow) return;
    if (outcome.answer() != std::to_string(test.expected)) {
        wrongAnswers_.emplace(test.expected, outcome.answer());
    }
    std::erase_if(suspects_, [&](Suspect& suspect) { return !suspect.predicts(test, outcome); });
}

Cause Evidence::cause() const {
    // Small numbers agree by chance, so it takes three of them, or one of three digits.
    const bool enough =
        wrongAnswers_.size() >= 3 || std::ranges::any_of(wrongAnswers_, [](const auto& pair) {
            return pair.second.size() >= 3;
        });
    const auto sameAsFirst = [&](const Suspect& suspect) {
        const Suspect& first = suspects_.front();
        return suspect.kind == first.kind && suspect.mistake == first.mistake;
    };
    if (enough && hasSuspects() && std::ranges::all_of(suspects_, sameAsFirst)) {
        return {suspects_.front().kind, suspects_.front().mistake};
    }
    return {Cause::Kind::Unexplained};
}

}  // namespace bitqueens::check
