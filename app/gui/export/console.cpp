#include "console.h"

#include <QTextStream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace bitqueens {

void print(std::FILE* stream, const QString& text) {
#ifdef Q_OS_WIN
    const DWORD kind =
        GetFileType(GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE));
    if (kind == FILE_TYPE_UNKNOWN || kind == FILE_TYPE_CHAR) {
        const std::wstring wide = text.toStdWString();
        AttachConsole(ATTACH_PARENT_PROCESS);
        const HANDLE console = CreateFileW(L"CONOUT$", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr,
                                           OPEN_EXISTING, 0, nullptr);
        if (!WriteConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), nullptr, nullptr))
            MessageBoxW(nullptr, wide.c_str(), L"BitQueens", MB_OK);
        CloseHandle(console);
        return;
    }
#endif
    QTextStream(stream) << text;
}

}  // namespace bitqueens
