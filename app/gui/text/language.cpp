#include "language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace bitqueens {
namespace {

QString systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (name.startsWith("zh")) return "zh_CN";
        if (name.startsWith("en")) break;
    }
    return "en";
}

void install(const QString& file, const QString& folder) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(file, folder)) QCoreApplication::installTranslator(translator);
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
    install("bitqueens_" + chosen, ":/i18n");
    install("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

std::string currentLanguage() {
    const auto* translator = qApp->findChild<QTranslator*>();
    return translator != nullptr ? translator->language().toStdString() : "en";
}

}  // namespace bitqueens
