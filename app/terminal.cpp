#include "app/terminal.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#endif

namespace ringlab {

void useTerminal() {
#ifdef _WIN32
    // A windowed program gets no console, so it borrows that of whatever started it.
    const bool hasOutput =
        _fileno(stdout) >= 0 && GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) > FILE_TYPE_UNKNOWN;
    const bool hasErrors =
        _fileno(stderr) >= 0 && GetFileType(GetStdHandle(STD_ERROR_HANDLE)) > FILE_TYPE_UNKNOWN;
    if (AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        if (!hasOutput) {
            std::freopen("CONOUT$", "w", stdout);
        }
        if (!hasErrors) {
            std::freopen("CONOUT$", "w", stderr);
        }
        static const UINT usualCodePage = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        std::atexit([] {
            std::fflush(nullptr);
            SetConsoleOutputCP(usualCodePage);
        });
    }
    // Otherwise each line end would gain a carriage return.
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

} // namespace ringlab
