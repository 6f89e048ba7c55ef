#pragma once

#include <bitqueens/search.h>

#include <QString>

namespace bitqueens {

/// What a step did, and then with which values.
struct Sentence {
    QString headline;
    QString detail;
};

/// A coarse step covers several instructions, so `size` decides what is worth saying.
Sentence describeStep(const Search& search, StepSize size);

}  // namespace bitqueens
