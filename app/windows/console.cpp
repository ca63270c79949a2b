// This is ringlab.com. A terminal prefers it to ringlab.exe and, unlike a windowed program, waits for it.
#ifdef _WIN32
#include <windows.h>

#include <cstdio>
#include <filesystem>
#include <string>

int main() {
    constexpr DWORD longestPath = 32'768;
    std::wstring self(longestPath, L'\0');
    self.resize(GetModuleFileNameW(nullptr, self.data(), longestPath));
    const std::filesystem::path program = std::filesystem::path(self).replace_extension(L"exe");

    // Then Ctrl+C, which ends this, ends the program too.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE}};
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));

    STARTUPINFOW start{.cb = sizeof(start),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    if (CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                       &start, &child) == 0) {
        std::fputs("ringlab: ringlab.exe must be in the same folder as ringlab.com\n", stderr);
        return 1;
    }
    AssignProcessToJobObject(job, child.hProcess);
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(child.hProcess, &status);
    return static_cast<int>(status);
}
#endif
