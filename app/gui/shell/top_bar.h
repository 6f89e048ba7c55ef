#pragma once

#include "gui/common/controls.h"
#include "gui/modes/mode.h"

namespace bitqueens {

/// The size, the tool, undo, the count and export.
class TopBar : public Bar {
public:
    TopBar(Workspace& workspace, Modes& modes, Document& board, Appearance& appearance,
           const Commands& commands, QWidget* parent);

protected:
    bool event(QEvent* event) override;

private:
    void fit();

    /// Left out in this order where the bar is too narrow. The menus have them too.
    std::vector<QWidget*> spare_;
};

}  // namespace bitqueens
