#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include "gui/common/text.h"
#include "gui/window_fixture.h"

namespace bitqueens::test {
namespace {

/// Every string that the sources pass to tr(), as lupdate finds them now, after its context.
QList<std::pair<QString, QString>> sourceStrings() {
    const QTemporaryDir folder;
    QFile found(folder.filePath("found.ts"));
    EXPECT_EQ(QProcess::execute(LUPDATE, {"-silent", SOURCE_DIR "/app", "-ts", found.fileName()}),
              0);
    EXPECT_TRUE(found.open(QIODevice::ReadOnly));
    QList<std::pair<QString, QString>> strings;
    QString context;
    for (QXmlStreamReader xml(&found); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
            EXPECT_TRUE(context == "Tr" || context == "Msg") << "use Tr::tr or Msg::tr";
        } else if (xml.name() == u"source") {
            strings.emplace_back(context, xml.readElementText());
        }
    }
    return strings;
}

QStringList placeholders(const QString& text) {
    QStringList found;
    for (const auto& match : QRegularExpression(R"(%\d|\{[^\s{}][^{}]*\})").globalMatch(text))
        found << match.captured();
    found.sort();
    found.removeDuplicates();
    return found;
}

class Chinese : public Window {
    void TearDown() override { useLanguage("en"); }
};

TEST_F(Chinese, HasEveryString) {
    if (!QFileInfo(LUPDATE).isExecutable()) GTEST_SKIP() << "lupdate is not for this system";
    useLanguage("zh_CN");
    const auto strings = sourceStrings();
    EXPECT_GT(strings.size(), 100);
    for (const auto& [context, source] : strings) {
        // Not by Tr::tr, which takes braces off and so changes a string that has no translation
        // too.
        const QString translated = QCoreApplication::translate(context.toUtf8(), source.toUtf8());
        EXPECT_NE(translated, source) << "untranslated: see CONTRIBUTING.md";
        EXPECT_EQ(placeholders(translated), placeholders(source)) << source.toStdString();
    }
}

TEST_F(Chinese, HasTheWordsOfQtsOwnButtons) {
    useLanguage("zh_CN");
    EXPECT_TRUE(QCoreApplication::translate("QPlatformTheme", "Cancel").startsWith("取消"));
}

TEST_F(Chinese, CanBeSwitchedToWithNothingLost) {
    click({0, 0});
    type("Right Right");
    const Search place = search();
    trigger("chinese");
    ASSERT_TRUE(eventually([&] { return child("forward").property("text") == "单步"; }));
    EXPECT_TRUE(search() == place);
    EXPECT_EQ(session->preferences.language(), "zh_CN");
    type("Ctrl+Z");
    EXPECT_EQ(settledCount(), "92");
}

}  // namespace
}  // namespace bitqueens::test
