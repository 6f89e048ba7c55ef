// The checker's findings as translated sentences.
#pragma once

#include <QString>

#include "grader/report.h"
#include "grader/settings.h"

namespace bitqueens {

QString verdictText(check::Verdict verdict);

/// For a program that is right, what it was tried on.
QString causeText(const check::Report& report, const check::Settings& settings);

/// The failing board's size, its count, and the program's answer.
QString failureText(const check::Failure& failure);

QString problemText(const check::Problem& problem);

}  // namespace bitqueens
