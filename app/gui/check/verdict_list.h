#pragma once

#include <QTreeWidget>

#include "appearance.h"
#include "check_run.h"

namespace bitqueens {

/// A row for each program, whose verdict fills in as the check goes on.
class VerdictList : public QTreeWidget {
public:
    VerdictList(const CheckRun& run, Appearance& appearance);

    /// Of the current row. Null if that has none yet.
    const check::Report* currentReport() const;

private:
    void refresh(const Theme& theme);

    const CheckRun& run_;
};

}  // namespace bitqueens
