#pragma once

#include <QObject>

namespace bitqueens {

/// Calls `update` now, and again at each `signal` for as long as `owner` lives.
template <class Model, class Signal, class Update>
void follow(const Model& model, Signal signal, const QObject* owner, Update update) {
    QObject::connect(&model, signal, owner, update);
    update();
}

}  // namespace bitqueens
