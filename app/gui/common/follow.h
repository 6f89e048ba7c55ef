#pragma once

#include <QObject>
#include <functional>

namespace bitqueens {

/// A signal of a model: its `changed`, unless another is named.
struct Trigger {
    using Update = std::function<void()>;

    template <class Model>
    Trigger(const Model& model) : Trigger(model, &Model::changed) {}

    template <class Model, class Signal>
    Trigger(const Model& model, Signal signal)
        : connect([&model, signal](const QObject* owner, const Update& update) {
              QObject::connect(&model, signal, owner, update);
          }) {}

    std::function<void(const QObject*, const Update&)> connect;
};

/// Calls `update` now, and again at each of the triggers for as long as `owner` lives.
inline void observe(const QObject* owner, std::initializer_list<Trigger> triggers,
                    const Trigger::Update& update) {
    for (const Trigger& trigger : triggers) trigger.connect(owner, update);
    update();
}

}  // namespace bitqueens
