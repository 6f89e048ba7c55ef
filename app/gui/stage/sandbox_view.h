#pragma once

#include <QWidget>

#include "appearance.h"
#include "quiz.h"
#include "view.h"

namespace bitqueens {

/// Rows of switches and a choice of tricks to try on them.
class SandboxView : public QWidget {
public:
    SandboxView(View& view, Quiz& quiz, Appearance& appearance, const std::function<void()>& close);
};

}  // namespace bitqueens
