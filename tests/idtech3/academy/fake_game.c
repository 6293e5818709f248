// A game module that leaves its work to game.py.
#include <stdint.h>

typedef intptr_t Word;
typedef Word (*Main)(int command, const Word* arguments);

static Main game_main;

// NOLINTBEGIN(readability-identifier-naming): the shim looks for these names.
void dllEntry(Word (*syscall)(Word, ...)) {
    // Only engine.py has this syscall, by which the two halves learn of each other.
    enum { introduce = 9000 };
    syscall(introduce, syscall, &game_main);
}

Word vmMain(int command, Word a, Word b, Word c, Word d, Word e, Word f, Word g, Word h, Word i,
            Word j, Word k, Word l) {
    const Word arguments[] = {a, b, c, d, e, f, g, h, i, j, k, l};
    return game_main(command, arguments);
}
// NOLINTEND(readability-identifier-naming)
