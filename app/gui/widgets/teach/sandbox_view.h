#pragma once

#include <QWidget>

#include "common/appearance.h"
#include "session.h"

namespace bitqueens {

/// Rows of switches and a choice of tricks to try on them.
class SandboxView : public QWidget {
public:
    SandboxView(Session& session, Appearance& appearance);
};

}  // namespace bitqueens
