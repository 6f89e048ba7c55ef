#pragma once

#include "gui/common/card.h"
#include "gui/modes/write/write.h"

namespace bitqueens {

/// The board on the left. On the right the student's own source, its variables and its verdict.
class FilePage : public QWidget {
public:
    FilePage(Write& write, Workspace& workspace, const WindowParts& parts);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QWidget* makeControls(const WindowParts& parts);
    bool isStepping() const;
    Prose prose() const;
    Prose verdict() const;
    Prose outcome(const tracer::Analysis& analysis) const;
    ButtonAction wayBack() const;
    ButtonAction wayOn() const;
    /// Of the run on show. Nothing unless the card gives a verdict on it.
    std::optional<bool> isRight() const;
    void refresh();
    void arrange();

    Write& write_;
    OwnFile& file_;
    Workspace& workspace_;
    Appearance& appearance_;
    QWidget* board_;
    Canvas* code_;
    Canvas* variables_;
    Card* card_;
    QWidget* controls_;
    /// The rows by which the user has scrolled the code since the last step.
    int scroll_ = 0;
    int wheelAngle_ = 0;
};

}  // namespace bitqueens
