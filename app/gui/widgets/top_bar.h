#pragma once

#include "common/bar.h"
#include "session.h"

namespace bitqueens {

/// The size, the tool, undo, the count and export.
class TopBar : public Bar {
public:
    TopBar(Session& session, Appearance& appearance, const Commands& commands);

protected:
    bool event(QEvent* event) override;

private:
    void fit();

    /// Left out in this order where the bar is too narrow. The menus have them too.
    std::vector<QWidget*> spare_;
};

}  // namespace bitqueens
