#pragma once

#include "plugin/idtech3/abi/game_spec.hpp"

/// Reading what the game asks of the engine.
namespace troupe::idtech3 {

using SyscallFunction = std::intptr_t (*)(std::intptr_t, ...);
/// What a game module passes to the engine after the syscall's number.
using SyscallArguments = std::array<std::intptr_t, 15>;

/// An int is passed in half a register, and the other half holds anything.
inline int as_int(std::intptr_t argument) {
    return static_cast<int>(argument);
}

template <class Pointee>
Pointee* as_pointer(std::intptr_t argument) {
    return reinterpret_cast<Pointee*>(argument); // NOLINT(performance-no-int-to-ptr)
}

/// The arguments of a trace, of boxes or of models.
struct TraceCall {
    Record result;
    const void* start; ///< Where the game keeps that point.
    int passed;        ///< The entity that it goes through.
    int contents;      ///< What stops it.

    /// None if that syscall is no trace.
    static std::optional<TraceCall> of(const Syscalls& syscalls, int number,
                                       const SyscallArguments& arguments) {
        if (number != syscalls.trace && number != syscalls.trace_models) {
            return std::nullopt;
        }
        return TraceCall{Record{as_pointer<void>(arguments[0])}, as_pointer<void>(arguments[1]),
                         as_int(arguments[5]), as_int(arguments[6])};
    }

    /// Has the trace with those arguments pass through the contents `ignored`.
    static void let_through(SyscallArguments& arguments, int ignored) {
        arguments[6] = as_int(arguments[6]) & ~ignored;
    }
};

} // namespace troupe::idtech3
