#include "gui/views/bits/sandbox_view.h"

#include <QButtonGroup>
#include <QVariantAnimation>
#include <algorithm>
#include <cmath>

#include "gui/common/controls.h"
#include "gui/common/follow.h"
#include "gui/common/prose.h"
#include "gui/common/teaching_sentences.h"
#include "gui/common/text.h"
#include "gui/views/bits/operator_view.h"

namespace bitqueens {
namespace {

class Switches : public OperatorView {
public:
    Switches(ViewOptions& view, Quiz& quiz, Appearance& appearance)
        : OperatorView(appearance, Tr::tr("Switches")), view_(view), quiz_(quiz) {
        setObjectName("switches");
        ripple_.setStartValue(0.0);
        ripple_.setEndValue(1.0);
        ripple_.setDuration(1600);
        connect(&ripple_, &QVariantAnimation::valueChanged, this, [this] { update(); });
        connect(&quiz, &Quiz::tried, this, [this] { rewind(); });
        followAll(
            this, [this] { follow(); }, view, quiz);
    }

protected:
    double largestUnit() const override { return std::max(0.8, width() / 520.0); }

    OperatorRows sum() const override {
        OperatorRows lines = operatorRows(view_.sandbox());
        if (!quiz_.question() || quiz_.question()->asked != Asked::Result) return lines;
        if (!quiz_.awaitsAnswer()) {
            if (quiz_.verdict())
                lines.push_back(
                    {Tr::tr("yours").toStdString(), quiz_.given(), OperatorRow::Kind::Answer});
            return lines;
        }
        const OperatorRow answer{lines.back().label, quiz_.given(), OperatorRow::Kind::Answer};
        lines.resize(inputLines());
        lines.push_back(answer);
        return lines;
    }

    OperatorLayout operatorLayout() const override {
        const double unit = theme().unit;
        const int n = view_.sandbox().width;
        const double lines = static_cast<double>(operatorRows(view_.sandbox()).size()) +
                             (view_.flags().scripted ? 1 : 0);
        const double label = 170 * unit;
        const double spare = height() - (view_.flags().scripted ? 34 : 130) * unit;
        const double values = 150 * unit;
        const double cell = std::floor(std::clamp((width() - label - values) / n, 4.0, 104 * unit));
        const double tall = std::floor(std::min({spare / lines, 76 * unit, cell * 1.5}));
        const double left = std::round(label + (width() - label - values - cell * n) / 2);
        const double top = std::round(30 * unit + (spare - tall * lines) / 2);
        return {.strip = {left, top, cell * n, tall},
                .origin = left,
                .cell = cell,
                .width = n,
                .labelLeft = left - label,
                .valuesWidth = values,
                .forBeginners = view_.flags().scripted};
    }

    double phase() const override {
        return ripple_.state() == QAbstractAnimation::Running ? ripple_.currentValue().toDouble()
                                                              : 1;
    }

    std::vector<int> switchLines() const override {
        if (asking()) return {inputLines()};
        return inputLines() == 2 ? std::vector{0, 1} : std::vector{0};
    }

    void setBit(int line, int bit, bool on) override {
        if (asking()) return quiz_.setGiven(withBit(quiz_.given(), bit, on));
        Sandbox sandbox = view_.sandbox();
        if (sandbox.trick != Trick::AllOnes) {
            Mask& mask = line == 0 ? sandbox.x : sandbox.y;
            mask = withBit(mask, bit, on);
        } else if (on) {
            sandbox.n = bit;
        }
        view_.setSandbox(sandbox);
        quiz_.withdraw();
    }

    void paintMore(QPainter& painter) override {
        const Theme look = theme();
        const OperatorLayout layout = operatorLayout();
        paintPlaceValues(painter, layout, look);
        // A lesson has its own words, and these could give its answer away.
        if (view_.flags().scripted) return;
        const double wide = std::min(width() - 20.0, 700 * look.unit);
        const double top = layout.cellOf(static_cast<int>(sum().size()), 0).top() + 20 * look.unit;
        paintSentence(painter, {(width() - wide) / 2, top, wide, 76 * look.unit},
                      proseOf(explain(view_.sandbox())), look);
    }

private:
    bool asking() const { return quiz_.awaitsAnswer() && quiz_.question()->asked == Asked::Result; }

    int inputLines() const {
        const Trick trick = view_.sandbox().trick;
        return trick == Trick::And || trick == Trick::Or ? 2 : 1;
    }

    void follow() {
        const OperatorRows now = sum();
        if (now != shown_ && view_.sandbox().trick == Trick::LowestBit) {
            ripple_.stop();
            ripple_.start();
        }
        shown_ = now;
        refresh(asking());
    }

    ViewOptions& view_;
    Quiz& quiz_;
    OperatorRows shown_;
    QVariantAnimation ripple_;
};

QComboBox* widthChooser(ViewOptions& view) {
    auto* box = new ChoiceBox("switchCount", Tr::tr("Number of switches"));
    for (const int width : {4, 8, Sandbox::kWidest})
        box->addItem(Tr::tr("%1 bits").arg(width), width);
    box->setCurrentIndex(box->findData(view.sandbox().width));
    QObject::connect(box, &QComboBox::activated, box, [box, &view] {
        Sandbox sandbox = view.sandbox();
        sandbox.width = box->currentData().toInt();
        sandbox.x &= lowBits(sandbox.width);
        sandbox.y &= lowBits(sandbox.width);
        sandbox.n = std::min(sandbox.n, sandbox.width - 1);
        view.setSandbox(sandbox);
    });
    return box;
}

}  // namespace

SandboxView::SandboxView(ViewOptions& view, Quiz& quiz, Appearance& appearance,
                         const std::function<void()>& close) {
    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setSpacing(3);
    row->addStretch();
    auto* tricks = new QButtonGroup(this);
    for (int trick = 0; trick <= static_cast<int>(Trick::AllOnes); ++trick) {
        const QString expression = expressionOf(static_cast<Trick>(trick));
        auto* button = new QPushButton(QString(expression).replace("&", "&&"));
        button->setObjectName(expression);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        tricks->addButton(button, trick);
        row->addWidget(button);
    }
    row->addSpacing(12);
    row->addWidget(widthChooser(view));
    auto* closeButton = new ActionButton("closeSandbox", choices);
    closeButton->setAction({Tr::tr("Close"), close});
    row->addWidget(closeButton);
    row->addStretch();
    connect(tricks, &QButtonGroup::idClicked, this, [&view](int trick) {
        Sandbox sandbox = view.sandbox();
        sandbox.trick = static_cast<Trick>(trick);
        view.setSandbox(sandbox);
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(choices);
    column->addWidget(new Switches(view, quiz, appearance), 1);
    followAll(
        this,
        [&view, choices, tricks] {
            choices->setVisible(!view.flags().scripted);
            tricks->button(static_cast<int>(view.sandbox().trick))->setChecked(true);
        },
        view);
}

}  // namespace bitqueens
