#include <QPaintEngine>
#include <QPainter>

#include "gui/written_text.h"

namespace bitqueens::test {
namespace {

/// A surface that keeps the text, and lets every shape go.
class TextRecorder : public QPaintDevice, QPaintEngine {
public:
    explicit TextRecorder(const QWidget& like) : QPaintEngine(AllFeatures), like_(like) {}

    QPaintEngine* paintEngine() const override { return engine_; }
    std::vector<WrittenText> texts;

protected:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
            case PdmWidth: return like_.width();
            case PdmHeight: return like_.height();
            case PdmDepth: return like_.depth();
            case PdmDevicePixelRatio: return 1;
            case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
            default: return like_.logicalDpiY();
        }
    }

private:
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*what*/,
                    const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QRectF ink = QFontMetricsF(item.font()).tightBoundingRect(item.text().trimmed());
        if (ink.isEmpty()) return;
        texts.push_back({item.text(), item.font().pixelSize(),
                         painter()->transform().mapRect(ink.translated(start))});
    }

    const QWidget& like_;
    QPaintEngine* engine_ = this;
};

std::vector<WrittenText> record(QWidget& widget, QWidget::RenderFlags flags) {
    TextRecorder recorder(widget);
    widget.render(&recorder, {}, {}, flags);
    return std::move(recorder.texts);
}

}  // namespace

std::vector<WrittenText> textWrittenBy(QWidget& widget) {
    return record(widget, {});
}

QString allTextIn(QWidget& widget) {
    QStringList runs;
    for (const WrittenText& run : record(widget, QWidget::DrawChildren)) runs << run.text;
    return runs.join(' ');
}

}  // namespace bitqueens::test
