#include "plugin/idtech3/platform/library.hpp"
#include "plugin/idtech3/shim.hpp"

#include <cstdarg>
#include <cstdlib>

namespace {

using namespace troupe::idtech3;

using Word = std::intptr_t;

/// Never deleted: a signal can end the process in the middle of any call.
Shim* shim = nullptr;

// Every way in aligns the stack: the retail servers and old mods keep it to 4 bytes, not 16.

// Like the engine, this reads as many arguments as any syscall has, whether or not they are there.
[[gnu::force_align_arg_pointer]] std::intptr_t syscall_from_game(std::intptr_t number, ...) {
    SyscallArguments arguments;
    std::va_list list;
    va_start(list, number);
    for (std::intptr_t& argument : arguments) {
        argument = va_arg(list, std::intptr_t);
    }
    va_end(list);
    return shim->on_syscall(static_cast<int>(number), arguments);
}

[[gnu::force_align_arg_pointer]] void at_exit() {
    shim->on_exit();
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the engine looks for these names.
extern "C" {

/// Tells the shim from a real game module, for itself and for troupe-install.
[[gnu::visibility("default")]] const char* troupe_shim_version() {
    return troupe_entry_v1()->version;
}

[[gnu::visibility("default"), gnu::force_align_arg_pointer]] void dllEntry(SyscallFunction engine) {
    if (shim == nullptr) {
        // The engine unloads its game module at every map change, but logins and the stage stay.
        stay_loaded();
        shim = new Shim{engine, syscall_from_game, dialect(), *troupe_entry_v1()};
    }
}

[[gnu::visibility("default"), gnu::force_align_arg_pointer]] std::intptr_t
vmMain(int command, Word a, Word b, Word c, Word d, Word e, Word f, Word g, Word h, Word i, Word j,
       Word k, Word l) {
    // Anew each time, so that it runs before the destructors of all statics that exist by now.
    if (static_cast<GameCall>(command) == GameCall::shutdown && as_int(a) == 0) {
        std::atexit(at_exit);
    }
    return shim->on_call(command, {a, b, c, d, e, f, g, h, i, j, k, l});
}
}
// NOLINTEND(readability-identifier-naming)
