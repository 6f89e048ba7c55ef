#pragma once

#include <QLabel>

#include "grader/report.h"
#include "grader/settings.h"
#include "gui/common/appearance.h"

namespace bitqueens {

/// As the Input box shows it.
QString taskText(check::Task task);
/// What a program for that task must do.
QString instructionsFor(check::Task task);
QString verdictText(check::Verdict verdict);
/// For a program that is right, what it was tried on.
QString causeText(const check::Report& report, const check::Settings& settings);
QString problemText(check::Problem problem);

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
