// The checker's findings in words.
#pragma once

#include <string>

#include "grader/report.h"
#include "grader/settings.h"

namespace bitqueens::cli {

/// Empty for a program that is right.
std::string describeCause(const check::Report& report, const check::Settings& settings);

/// One line: "a.cpp: wrong: it counts too few [n = 5: expected 10, got 8]".
std::string describeReport(const check::Report& report, const check::Settings& settings);

/// The failing board, with the solutions that should have been counted beside it.
std::string drawFailure(const check::Failure& failure);

std::string describeMistake(check::Mistake mistake);
std::string describeProblem(const check::Problem& problem);

}  // namespace bitqueens::cli
