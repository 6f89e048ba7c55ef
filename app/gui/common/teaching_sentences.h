// The words of questions and of the sandbox.
#pragma once

#include <QString>
#include <QStringList>

#include "course/question.h"
#include "program/step_sentences.h"

namespace bitqueens {

/// The name of what is asked for, as the code has it.
QString nameOf(Asked asked);
QString promptFor(Asked asked);
QString verdictOn(Mistake mistake);
/// How the answer is found. The sandbox explains its own results.
QString ruleFor(Asked asked, BitOrder bit0);
Sentence explain(const Sandbox& sandbox);

/// In the order of StepSize.
QStringList stepSizeNames();

}  // namespace bitqueens
