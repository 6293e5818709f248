#include "scene_io/disk/disk.hpp"

#include <windows.h>

#include <algorithm>
#include <array>

namespace troupe::scene_io {
namespace {

/// In the words that the same fault has on Linux, since Windows' own are in the system's code page.
std::string cause_of(DWORD error) {
    if (error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION) {
        return "Another program has it open";
    }
    const std::error_condition condition =
        std::system_category().default_error_condition(static_cast<int>(error));
    return condition.category() == std::generic_category()
               ? condition.message()
               : "Windows error " + std::to_string(error);
}

void check(bool succeeded) {
    if (!succeeded) {
        throw FileError{cause_of(GetLastError())};
    }
}

/// `con.scene` is the console and `nul.scene` swallows what is written, in any folder.
bool names_a_device(const fs::path& path) {
    constexpr std::array devices{L"con", L"prn", L"aux", L"nul", L"conin$", L"conout$"};
    const std::wstring file = path.filename();
    std::wstring name = file.substr(0, file.find(L'.'));
    CharLowerBuffW(name.data(), static_cast<DWORD>(name.size()));
    const bool is_port = name.size() == 4 && (name.starts_with(L"com") || name.starts_with(L"lpt"));
    return is_port ? name.back() >= L'1' && name.back() <= L'9'
                   : std::ranges::count(devices, name) > 0;
}

const wchar_t* name_of_file(const fs::path& path) {
    if (names_a_device(path)) {
        throw FileError{"Windows keeps that name for a device"};
    }
    return path.c_str();
}

class Handle {
public:
    Handle(const fs::path& path, DWORD access, DWORD disposition)
        : handle_{CreateFileW(name_of_file(path), access,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              disposition, FILE_ATTRIBUTE_NORMAL, nullptr)} {
        check(handle_ != INVALID_HANDLE_VALUE);
    }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() { CloseHandle(handle_); }

    [[nodiscard]] HANDLE get() const { return handle_; }

private:
    HANDLE handle_;
};

/// A file that is open can be neither replaced nor removed. A virus scanner, an FTP server or
/// another game server has it only for a moment.
void change_when_closed(const fs::path& path, const auto& change) {
    constexpr int most_tries = 10;
    constexpr DWORD milliseconds_between = 25;
    for (int tries = 1; !change(); ++tries) {
        const DWORD error = GetLastError();
        check(error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED);
        if (tries == most_tries) {
            // Either error may stand for an open file. Asking for it alone tells.
            HANDLE alone = CreateFileW(path.c_str(), DELETE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
            const bool is_open =
                alone == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION;
            if (alone != INVALID_HANDLE_VALUE) {
                CloseHandle(alone);
            }
            throw FileError{cause_of(is_open ? ERROR_SHARING_VIOLATION : error)};
        }
        Sleep(milliseconds_between);
    }
}

} // namespace

std::string read_start(const fs::path& path, std::size_t most) {
    if (std::error_code missing; fs::is_directory(name_of_file(path), missing)) {
        throw FileError{"It is a folder"};
    }
    const Handle file{path, GENERIC_READ, OPEN_EXISTING};
    if (GetFileType(file.get()) != FILE_TYPE_DISK) {
        throw FileError{"It is not an ordinary file"};
    }
    LARGE_INTEGER size{};
    check(GetFileSizeEx(file.get(), &size) != 0);
    std::string content(static_cast<std::size_t>(std::min<LONGLONG>(most, size.QuadPart)), '\0');
    DWORD got = 0;
    check(ReadFile(file.get(), content.data(), content.size(), &got, nullptr) != 0);
    content.resize(got);
    return content;
}

void write_new_file(const fs::path& path, std::string_view content) {
    const Handle file{path, GENERIC_WRITE, CREATE_NEW};
    while (!content.empty()) {
        DWORD written = 0;
        check(WriteFile(file.get(), content.data(), content.size(), &written, nullptr) != 0);
        content.remove_prefix(written);
    }
    check(FlushFileBuffers(file.get()) != 0);
}

// Whoever had the file open would hold its second name fast too.
bool link_file(const fs::path& /*path*/, const fs::path& /*second_name*/) {
    return false;
}

void move_file(const fs::path& from, const fs::path& to) {
    change_when_closed(to, [&] {
        return !file_exists(from) ||
               MoveFileExW(from.c_str(), name_of_file(to),
                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
    });
}

// `move_file` has written through.
void flush_folder(const fs::path& /*folder*/) {}

void remove_file(const fs::path& path) {
    change_when_closed(path, [&] { return !file_exists(path) || DeleteFileW(path.c_str()) != 0; });
}

bool file_exists(const fs::path& path) {
    return !names_a_device(path) && GetFileAttributesW(path.c_str()) != INVALID_FILE_ATTRIBUTES;
}

std::tm local_time_written(const fs::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    SYSTEMTIME universal{};
    SYSTEMTIME local{};
    check(GetFileAttributesExW(name_of_file(path), GetFileExInfoStandard, &facts) != 0 &&
          FileTimeToSystemTime(&facts.ftLastWriteTime, &universal) != 0 &&
          SystemTimeToTzSpecificLocalTime(nullptr, &universal, &local) != 0);
    return {.tm_min = local.wMinute,
            .tm_hour = local.wHour,
            .tm_mday = local.wDay,
            .tm_mon = local.wMonth - 1,
            .tm_year = local.wYear - 1900};
}

} // namespace troupe::scene_io
