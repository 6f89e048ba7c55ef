#include "language.h"
#include "message.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace bitqueens {
namespace {

constexpr const char* kContext = "Msg";

// Before main, and so before any thread reads it.
[[maybe_unused]] const bool kTranslatesMessages = [] {
    Msg::translator = [](const char* text) {
        return QCoreApplication::translate(kContext, text).toStdString();
    };
    return true;
}();

QString systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (name.startsWith("zh")) return "zh_CN";
        if (name.startsWith("en")) break;
    }
    return "en";
}

void install(const QString& file) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(file, ":/i18n")) QCoreApplication::installTranslator(translator);
}

}  // namespace

QStringList languages() {
    return {"en", "zh_CN"};
}

void useLanguage(const QString& language) {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString chosen = languages().contains(language) ? language : systemLanguage();
    // The locale also picks the Chinese forms of characters that Japanese shares.
    QLocale::setDefault(QLocale(chosen));
    if (chosen == "en") return;
    install("bitqueens_" + chosen);
    install("qtbase_" + chosen);
}

std::string currentLanguage() {
    const auto* translator = qApp->findChild<QTranslator*>();
    return translator != nullptr ? translator->language().toStdString() : "en";
}

}  // namespace bitqueens
