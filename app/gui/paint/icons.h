#pragma once

#include <QColor>
#include <QIcon>

namespace bitqueens {

enum class Glyph { Play, Pause, ToStart, ToEnd, Undo, Redo };

/// Drawn, so that no font or icon theme is needed.
QIcon iconOf(Glyph glyph, const QColor& color);

}  // namespace bitqueens
