#pragma once

#include <QPainter>
#include <vector>

#include "gui/common/theme.h"
#include "program/step_sentences.h"

namespace bitqueens {

struct Paragraph {
    QString text;
    bool bold = false;
    /// The theme's ink if invalid.
    QColor color;
    /// Set off from the paragraph before.
    bool spaced = false;
    /// Text between backticks is code: in the monospace font, and kept on one line.
    bool marksCode = false;
};

using Prose = std::vector<Paragraph>;

Prose proseOf(const QString& headline, const QString& detail);
Prose proseOf(const Sentence& sentence);

/// For a screen reader.
QString spokenText(const Prose& prose);

double proseHeight(const Prose& prose, double width, const Theme& theme);

/// Plain text, centred from top to bottom. What is too long for `area` gets smaller type.
void paintProse(QPainter& painter, const QRectF& area, const Prose& prose, const Theme& theme);

/// On its own tinted box.
void paintSentence(QPainter& painter, const QRectF& area, const Prose& sentence,
                   const Theme& theme);
double sentenceHeight(const Prose& sentence, double width, const Theme& theme);

}  // namespace bitqueens
