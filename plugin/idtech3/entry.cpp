#include "plugin/idtech3/game/module_search.hpp"
#include "plugin/idtech3/platform/library.hpp"
#include "plugin/idtech3/shim.hpp"

#include <cstdarg>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace {

using namespace troupe::idtech3;

/// Never deleted: a signal can end the process in the middle of any call.
Shim* shim = nullptr;
SyscallFunction engine_syscall = nullptr;
/// The resident's `vmMain`, if that is another copy of this file, which then has the `Shim`.
GameMain resident_main = nullptr;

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

/// The engine unloads its game module at every map change, but logins and the stage must stay.
/// This needs syscalls, which an engine does not yet take in `dllEntry`.
void start(GameMain own_main) {
    const auto copy_shim = [](const std::string& file_name) {
        std::ostringstream bytes;
        bytes << std::ifstream{own_path(), std::ios::binary}.rdbuf();
        return keep_module({engine_syscall, spec()}, file_name, bytes.str());
    };
    const auto main = reinterpret_cast<GameMain>(resident_export("vmMain", copy_shim));
    if (main == own_main || main == nullptr) {
        shim = new Shim{engine_syscall, syscall_from_game, spec(), *troupe_entry_v1()};
    } else {
        reinterpret_cast<GameEntry>(resident_export("dllEntry", copy_shim))(engine_syscall);
        resident_main = main;
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the engine looks for these names.
extern "C" {

/// Tells the shim from a real game module, for itself and for troupe-install.
[[gnu::visibility("default")]] const char* troupe_shim_version() {
    return troupe_entry_v1()->version;
}

[[gnu::visibility("default"), gnu::force_align_arg_pointer]] void dllEntry(SyscallFunction engine) {
    engine_syscall = engine;
}

[[gnu::visibility("default"), gnu::force_align_arg_pointer]] std::intptr_t
vmMain(int command, Word a, Word b, Word c, Word d, Word e, Word f, Word g, Word h, Word i, Word j,
       Word k, Word l) {
    if (shim == nullptr && resident_main == nullptr) {
        start(vmMain);
    }
    if (resident_main != nullptr) {
        return resident_main(command, a, b, c, d, e, f, g, h, i, j, k, l);
    }
    // Anew each time, so that it runs before the destructors of all statics that exist by now.
    if (static_cast<GameCall>(command) == GameCall::shutdown && as_int(a) == 0) {
        std::atexit(at_exit);
    }
    return shim->on_call(command, {a, b, c, d, e, f, g, h, i, j, k, l});
}
}
// NOLINTEND(readability-identifier-naming)
