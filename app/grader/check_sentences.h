// The checker's findings in words.
#pragma once

#include <string>

#include "grader/report.h"
#include "grader/settings.h"

namespace bitqueens::check {

/// Empty for a program that is right.
std::string describeCause(const Report& report, const Settings& settings);

/// One line: "a.cpp: wrong: it counts too few [n = 5: expected 10, got 8]".
std::string describeReport(const Report& report, const Settings& settings);

/// The failing board, with the solutions that should have been counted beside it.
std::string drawFailure(const Failure& failure);

std::string describeMistake(Mistake mistake);
std::string describeProblem(const Problem& problem);

}  // namespace bitqueens::check
