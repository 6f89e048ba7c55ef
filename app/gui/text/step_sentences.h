#pragma once

#include <bitqueens/typed_run.h>

#include <QStringList>

namespace bitqueens {

/// What a step did, and then with which values.
struct Sentence {
    QString headline;
    QString detail;
};

struct Telling {
    /// A coarse step covers several instructions, so this decides what is worth saying.
    StepSize size = StepSize::Line;
    /// Whether the first step may invite a click on the board.
    bool editable = true;
    /// The solutions counted so far, if known.
    std::optional<Count> found;
};

Sentence describeStep(const Search& search, Telling telling);

/// Why the typed program that `search` runs had to be stopped.
QString describeHalt(const Halt& halt, const Search& search);

/// In the order of StepSize.
QStringList stepSizeNames();

}  // namespace bitqueens
