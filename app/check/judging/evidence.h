#pragma once

#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "outcome.h"
#include "settings.h"
#include "stop.h"

namespace bitqueens::check {

/// Names the cause of a program's wrong answers. Every explanation starts as a suspect, and one
/// run that it does not predict clears it.
class Evidence {
public:
    Evidence(Task task, StopFlag stop);

    void add(const Test& test, const Outcome& outcome);
    bool hasSuspects() const { return !suspects_.empty(); }

    /// Unexplained, unless just one cause is left, and too much agrees with it to be chance.
    Cause cause() const;

private:
    struct Suspect {
        Cause::Kind kind{};
        Mistake mistake{};
        std::function<bool(const Test&, const Outcome&)> predicts;
    };

    std::vector<Suspect> suspects_;
    /// The right count and the program's, wherever they differed.
    std::set<std::pair<Count, std::string>> wrongAnswers_;
};

}  // namespace bitqueens::check
