// A game module that leaves its work to fake_academy.py.
#include <stdint.h>

typedef intptr_t Word;

// NOLINTBEGIN(readability-identifier-naming): the shim looks for these names.
Word (*fake_main)(int command, const Word* arguments);
void* fake_syscall;

void dllEntry(void* syscall) {
    fake_syscall = syscall;
}

Word vmMain(int command, Word a, Word b, Word c, Word d, Word e, Word f, Word g, Word h, Word i,
            Word j, Word k, Word l) {
    const Word arguments[] = {a, b, c, d, e, f, g, h, i, j, k, l};
    return fake_main(command, arguments);
}
// NOLINTEND(readability-identifier-naming)
