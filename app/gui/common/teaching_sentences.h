// The words of questions and of stepping.
#pragma once

#include <QString>
#include <QStringList>

#include "course/question.h"
#include "program/execution.h"

namespace bitqueens {

/// The name of what is asked for, as the code has it.
QString nameOf(Asked asked);
QString promptFor(Asked asked);
QString verdictOn(Mistake mistake);
/// How the answer is found. A trick explains its own result.
QString ruleFor(Asked asked, BitOrder bit0);

/// The board’s size, the call, and the count so far.
QString tallyText(int size, const std::optional<Tally>& tally);

/// In the order of StepSize.
QStringList stepSizeNames();

}  // namespace bitqueens
