#pragma once

#include "common/canvas.h"
#include "prose_painter.h"
#include "session.h"

class QPushButton;

namespace bitqueens {

/// The card above the code that speaks for a lesson, a quiz or a broken search.
class GuideCard : public Canvas {
public:
    GuideCard(Session& session, Appearance& appearance);

    /// Zero when there is nothing to say.
    int heightWanted(int width) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QString heading() const;
    Prose prose() const;
    Prose lessonProse() const;
    Prose questionProse() const;
    Paragraph scoreLine() const;
    /// The words grow where no code needs the room.
    Theme proseTheme() const;
    int headerHeight() const;
    void paint(QPainter& painter);
    void refresh();
    void proceed();

    Session& session_;
    Appearance& appearance_;
    QPushButton* secondary_;
    QPushButton* primary_;
};

}  // namespace bitqueens
