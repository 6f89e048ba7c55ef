#pragma once

#include "stage_view.h"

namespace bitqueens {

/// The stage on the left; the code, the sentence and the call stack on the right.
class WatchPage : public QWidget {
public:
    WatchPage(Session& session, Appearance& appearance);

    StageView& stage() const { return *stage_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    Appearance& appearance_;
    StageView* stage_;
    Canvas* code_;
    Canvas* sentence_;
    Canvas* stack_;
};

}  // namespace bitqueens
