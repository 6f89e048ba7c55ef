#pragma once

#include <gtest/gtest.h>

#include <QProcess>

/// Poppler's tools read the PDFs back. The tests on Windows do not have them.
#ifdef Q_OS_WIN
#define NEEDS_POPPLER() GTEST_SKIP() << "needs poppler-utils"
#else
#define NEEDS_POPPLER() SUCCEED()
#endif

namespace bitqueens::test {

inline std::string poppler(const char* tool, const QStringList& arguments) {
    QProcess process;
    process.start(tool, arguments);
    EXPECT_TRUE(process.waitForFinished()) << tool << " comes with poppler-utils";
    return process.readAllStandardOutput().toStdString();
}

}  // namespace bitqueens::test
