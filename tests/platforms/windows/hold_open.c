// Usage: troupe-hold-open <file> none|read|all
// Keeps a file open until standard input ends. The last word is what others may do to it meanwhile.
#include <windows.h>

#include <stdio.h>
#include <string.h>

int main(int count, char** arguments) {
    if (count != 3) {
        return 2;
    }
    const DWORD all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    const DWORD sharing = strcmp(arguments[2], "all") == 0    ? all
                          : strcmp(arguments[2], "read") == 0 ? FILE_SHARE_READ
                                                              : 0;
    HANDLE file = CreateFileA(arguments[1], GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return 1;
    }
    puts("open");
    fflush(stdout);
    while (getchar() != EOF) {
    }
    CloseHandle(file);
    return 0;
}
