#pragma once

#include <QObject>

namespace bitqueens {

/// Calls `update` now, and again at each `signal` for as long as `owner` lives.
template <class Model, class Signal, class Update>
void follow(const Model& model, Signal signal, const QObject* owner, Update update) {
    QObject::connect(&model, signal, owner, update);
    update();
}

/// The same, for the `changed` signal of each model.
template <class Update, class... Models>
void followAll(const QObject* owner, Update update, const Models&... models) {
    (QObject::connect(&models, &Models::changed, owner, update), ...);
    update();
}

}  // namespace bitqueens
