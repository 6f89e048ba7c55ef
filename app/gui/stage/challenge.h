#pragma once

#include <QObject>

namespace bitqueens {

/// Something that a student is asked to answer: bits to set, or lines to write. A wrong answer gets
/// another try.
class Challenge : public QObject {
    Q_OBJECT
public:
    virtual bool awaitsAnswer() const = 0;
    /// Marks the answer as it stands. An empty one is no try.
    virtual void check() = 0;
    virtual void reveal() = 0;

signals:
    void tried(bool right);
    /// By a right answer, or by showing it.
    void closed();
    void changed();
};

}  // namespace bitqueens
