// Where running/ and judging/ meet: one run of a program on one board.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "report.h"

namespace bitqueens::check {

struct Outcome {
    /// The last few whole numbers that it wrote. The very last is its answer.
    std::vector<std::string> numbers;
    /// What went wrong, apart from the count.
    Cause trouble;
    /// The share of its time limit that it used.
    double timeUsed = 0;

    std::string answer() const { return numbers.empty() ? "" : numbers.back(); }
};

using Runner = std::function<Outcome(const Board&)>;

}  // namespace bitqueens::check
