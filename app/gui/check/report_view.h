#pragma once

#include <QLabel>

#include "grader/report.h"
#include "gui/common/appearance.h"

namespace bitqueens {

/// A few sentences, above a failing board and the solutions that should have been counted.
class ReportView : public QWidget {
public:
    explicit ReportView(Appearance& appearance);

    void present(const QString& text, const std::optional<check::Failure>& failure = {});
    const std::optional<check::Failure>& failure() const { return failure_; }

private:
    QLabel* text_;
    QWidget* picture_;
    std::optional<check::Failure> failure_;
};

}  // namespace bitqueens
