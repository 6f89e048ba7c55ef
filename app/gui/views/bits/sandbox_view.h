#pragma once

#include <QWidget>

#include "gui/common/appearance.h"
#include "gui/state/quiz.h"
#include "gui/state/workspace.h"

namespace bitqueens {

/// Rows of switches and a choice of tricks to try on them.
class SandboxView : public QWidget {
public:
    SandboxView(ViewOptions& view, Quiz& quiz, Appearance& appearance,
                const std::function<void()>& close);
};

}  // namespace bitqueens
