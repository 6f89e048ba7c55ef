// `bitqueens --export`, run as a user runs it, with no display.
#include <gmock/gmock.h>

#include <QImageReader>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <csignal>

#include "gui/poppler.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;

class PictureCommand : public testing::Test {
protected:
    void start(QProcess& process, const QString& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
            environment.remove(name);
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("XDG_CONFIG_HOME", folder.filePath("settings"));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(QCoreApplication::applicationDirPath() + "/../bin/bitqueens",
                      arguments.split(' '));
    }

    int run(const QString& arguments) {
        QProcess process;
        start(process, arguments);
        EXPECT_TRUE(process.waitForFinished()) << process.program().toStdString();
        out = process.readAllStandardOutput().toStdString();
        err = process.readAllStandardError().toStdString();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    QByteArray read(const char* name) const {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void write(const char* name, const QByteArray& bytes) const {
        QFile file(folder.filePath(name));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    QTemporaryDir folder;
    std::string out;
    std::string err;
};

TEST_F(PictureCommand, WritesASlideAndNoSettings) {
    ASSERT_EQ(run("8 --export a.PNG --call 9"), 0) << err;
    EXPECT_EQ(QImageReader(folder.filePath("a.PNG")).size(), QSize(2560, 1440));
    EXPECT_FALSE(QFile::exists(folder.filePath("settings")));
}

TEST_F(PictureCommand, RefusesAFileInDoubtUntilItsReadingIsNamed) {
    write("holes.txt", "4 1\n2 3\n");
    EXPECT_EQ(run("holes.txt --export a.svg"), 2);
    EXPECT_THAT(err, HasSubstr("count from 1, add --read-as holes-1"));
    EXPECT_FALSE(QFile::exists(folder.filePath("a.svg")));
    EXPECT_EQ(run("holes.txt --export a.svg --read-as holes-1"), 0) << err;
}

TEST_F(PictureCommand, SvgIsVectorsAndText) {
    ASSERT_EQ(run("4 --export a.svg --call 9 --lang zh_CN"), 0) << err;
    QXmlStreamReader xml(read("a.svg"));
    QString text;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        EXPECT_NE(xml.name().toString().toStdString(), "image");
        if (xml.name() == u"text") text += xml.readElementText();
    }
    EXPECT_FALSE(xml.hasError());
    EXPECT_THAT(text.toStdString(), HasSubstr("pos & -pos"));
    EXPECT_THAT(text.toStdString(), HasSubstr("解"));
}

TEST_F(PictureCommand, PdfHoldsTheHeatMapsNumbers) {
    ASSERT_EQ(run("8 --export a.pdf --view heat"), 0) << err;
    EXPECT_FALSE(read("a.pdf").contains("/Subtype /Image"));
    NEEDS_POPPLER();
    EXPECT_THAT(poppler("pdftotext", {"-raw", folder.filePath("a.pdf"), "-"}),
                HasSubstr("4 8 16 18 18 16 8 4"));
}

TEST_F(PictureCommand, HelpAndVersionNeedNoDisplay) {
    EXPECT_EQ(run("--help"), 0);
    EXPECT_THAT(out, HasSubstr("--export"));
    EXPECT_EQ(run("--version"), 0);
    EXPECT_THAT(out, HasSubstr("bitqueens"));
}

TEST_F(PictureCommand, NamesWhatIsWrongAndKeepsTheOldFile) {
    write("a.gif", "old");
    write("bad.in", "3\n***\n**\n***\n");
    const std::pair<const char*, const char*> cases[] = {
        {"bad.in --export a.gif", "bad.in, line 3"},
        {"65 --export a.gif", "from 1 to 64"},
        {"4 --export a.jpg", ".png, .svg, .pdf or .gif"},
        {"4 --export a.gif --call 18", "ends with call 17"},
        {"4 --export a.gif --call 0", "--call must be"},
        {"4 --export a.gif --bit0 up", "right, left"},
        {"4 --export a.gif --colour", "colour"},
        {"8 --export a.gif --length 2000", "at most 600 steps"},
        {"40 --export a.gif --view heat", "Expected time"},
        {"4 --export none/a.gif", "No such file or directory"},
        {"4 --call 2", "needs --export"}};
    for (const auto& [arguments, cause] : cases) {
        EXPECT_EQ(run(arguments), 2) << arguments;
        EXPECT_THAT(err, HasSubstr(cause));
    }
    EXPECT_EQ(read("a.gif").toStdString(), "old");
}

#ifdef Q_OS_LINUX
TEST_F(PictureCommand, DiesByCtrlCSoThatAShellLoopStops) {
    QProcess process;
    process.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
    start(process, "- --export a.png");
    // More than a pipe holds, so once it is written the program is reading, with its handler set.
    process.write(QByteArray(1 << 18, '\n'));
    while (process.bytesToWrite() > 0) ASSERT_TRUE(process.waitForBytesWritten());
    kill(static_cast<pid_t>(process.processId()), SIGINT);
    process.closeWriteChannel();
    ASSERT_TRUE(process.waitForFinished());
    EXPECT_EQ(process.exitStatus(), QProcess::CrashExit);
    EXPECT_EQ(process.exitCode(), SIGINT);
    EXPECT_FALSE(QFile::exists(folder.filePath("a.png")));
}

TEST_F(PictureCommand, IsSuggestedWhereThereIsNoDisplayForTheWindow) {
    EXPECT_EQ(run("8"), 2);
    EXPECT_THAT(err, HasSubstr("no display"));
}
#endif

}  // namespace
}  // namespace bitqueens::test
