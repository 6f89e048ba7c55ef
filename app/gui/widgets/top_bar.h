#pragma once

#include "bar.h"
#include "session.h"

namespace bitqueens {

/// The size, the tool, undo, the count and export.
class TopBar : public Bar {
public:
    TopBar(Session& session, Appearance& appearance, const Commands& commands);
};

}  // namespace bitqueens
