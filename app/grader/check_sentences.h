// The checker's findings in words.
#pragma once

#include <string>

#include "grader/report.h"
#include "grader/settings.h"

namespace bitqueens::check {

/// The line to look at comes first. Empty for a program that is right and has no slip.
std::string describeCause(const Report& report, const Settings& settings);

/// One line: "a.cpp: wrong: it counts too few [n = 5: expected 10, got 8]".
std::string describeReport(const Report& report, const Settings& settings);

/// The failing board, with the solutions that should have been counted beside it.
std::string drawFailure(const Failure& failure, Task task);

std::string describeMistake(Mistake mistake);
std::string describeProblem(const Problem& problem);

}  // namespace bitqueens::check
