// A mod for Jedi Academy in which nothing ever happens.
#include <stdint.h>

typedef intptr_t Word;

enum { game_init = 0, print = 0, locate_game_data = 17, slots = 32, most_entities = 1024 };

static Word (*engine)(Word number, ...);
static Word entities[most_entities][512];
static Word players[slots][2048];

// NOLINTBEGIN(readability-identifier-naming): the shim looks for these names.
void dllEntry(Word (*syscall)(Word number, ...)) {
    engine = syscall;
}

Word vmMain(int command) {
    if (command == game_init) {
        engine(locate_game_data, entities, (Word)most_entities, sizeof entities[0], players,
               sizeof players[0]);
        engine(print, "The mod has started.\n");
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
