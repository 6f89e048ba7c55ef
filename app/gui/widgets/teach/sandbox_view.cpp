#include "sandbox_view.h"

#include <QButtonGroup>
#include <QVariantAnimation>
#include <algorithm>
#include <cmath>

#include "common/controls.h"
#include "prose_painter.h"
#include "sum_view.h"
#include "teaching_sentences.h"
#include "tr.h"

namespace bitqueens {
namespace {

class Switches : public SumView {
public:
    Switches(Session& session, Appearance& appearance)
        : SumView(appearance, Tr::tr("Switches")), session_(session) {
        setObjectName("switches");
        ripple_.setStartValue(0.0);
        ripple_.setEndValue(1.0);
        ripple_.setDuration(1600);
        connect(&ripple_, &QVariantAnimation::valueChanged, this, [this] { update(); });
        connect(&session, &Session::viewChanged, this, &Switches::follow);
        follow();
    }

protected:
    double largestUnit() const override { return std::max(0.8, width() / 520.0); }

    WrittenSum sum() const override {
        WrittenSum lines = writtenSum(session_.sandbox());
        const Quiz& quiz = session_.quiz;
        if (!quiz.question() || quiz.question()->asked != Asked::Result) return lines;
        if (!quiz.awaitsAnswer()) {
            if (quiz.verdict())
                lines.push_back(
                    {Tr::tr("yours").toStdString(), quiz.given(), SumLine::Role::Answer});
            return lines;
        }
        const SumLine answer{lines.back().label, quiz.given(), SumLine::Role::Answer};
        lines.resize(inputLines());
        lines.push_back(answer);
        return lines;
    }

    SumLayout sumLayout() const override {
        const double unit = theme().unit;
        const int n = session_.sandbox().width;
        const double lines = static_cast<double>(writtenSum(session_.sandbox()).size()) +
                             (session_.lesson.active() ? 1 : 0);
        const double label = 170 * unit;
        const double spare = height() - (session_.lesson.active() ? 34 : 130) * unit;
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
                .forBeginners = session_.lesson.active()};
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
        if (asking()) return session_.quiz.setGiven(withBit(session_.quiz.given(), bit, on));
        Sandbox sandbox = session_.sandbox();
        if (sandbox.trick != Trick::AllOnes) {
            Mask& mask = line == 0 ? sandbox.x : sandbox.y;
            mask = withBit(mask, bit, on);
        } else if (on) {
            sandbox.n = bit;
        }
        session_.setSandbox(sandbox);
    }

    void paintMore(QPainter& painter) override {
        const Theme look = theme();
        const SumLayout layout = sumLayout();
        paintPlaceValues(painter, layout, look);
        // A lesson has its own words, and these could give its answer away.
        if (session_.lesson.active()) return;
        const double wide = std::min(width() - 20.0, 700 * look.unit);
        const double top = layout.cellOf(static_cast<int>(sum().size()), 0).top() + 20 * look.unit;
        paintSentence(painter, {(width() - wide) / 2, top, wide, 76 * look.unit},
                      explain(session_.sandbox()), look);
    }

private:
    bool asking() const {
        return session_.quiz.awaitsAnswer() && session_.quiz.question()->asked == Asked::Result;
    }

    int inputLines() const {
        const Trick trick = session_.sandbox().trick;
        return trick == Trick::And || trick == Trick::Or ? 2 : 1;
    }

    void follow() {
        const WrittenSum now = sum();
        if (now != shown_ && session_.sandbox().trick == Trick::LowestBit) {
            ripple_.stop();
            ripple_.start();
        }
        shown_ = now;
        refresh(asking());
    }

    Session& session_;
    WrittenSum shown_;
    QVariantAnimation ripple_;
};

QComboBox* widthChooser(Session& session) {
    auto* box = new ChoiceBox;
    box->setAccessibleName(Tr::tr("Number of switches"));
    box->setFocusPolicy(Qt::TabFocus);
    for (const int width : {4, 8, Sandbox::kWidest})
        box->addItem(Tr::tr("%1 bits").arg(width), width);
    box->setCurrentIndex(box->findData(session.sandbox().width));
    QObject::connect(box, &QComboBox::activated, box, [box, &session] {
        Sandbox sandbox = session.sandbox();
        sandbox.width = box->currentData().toInt();
        sandbox.x &= lowBits(sandbox.width);
        sandbox.y &= lowBits(sandbox.width);
        sandbox.n = std::min(sandbox.n, sandbox.width - 1);
        session.setSandbox(sandbox);
    });
    return box;
}

}  // namespace

SandboxView::SandboxView(Session& session, Appearance& appearance) {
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
    row->addWidget(widthChooser(session));
    auto* close = new QPushButton(Tr::tr("Close"));
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QPushButton::clicked, this,
            [&session] { session.showPanel(Panel::Sandbox, false); });
    row->addWidget(close);
    row->addStretch();
    connect(tricks, &QButtonGroup::idClicked, this, [&session](int trick) {
        Sandbox sandbox = session.sandbox();
        sandbox.trick = static_cast<Trick>(trick);
        session.setSandbox(sandbox);
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(choices);
    column->addWidget(new Switches(session, appearance), 1);
    const auto follow = [&session, choices, tricks] {
        choices->setVisible(!session.lesson.active());
        tricks->button(static_cast<int>(session.sandbox().trick))->setChecked(true);
    };
    connect(&session, &Session::viewChanged, this, follow);
    follow();
}

}  // namespace bitqueens
