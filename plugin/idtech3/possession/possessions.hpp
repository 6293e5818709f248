#pragma once

#include "plugin/idtech3/bodies/avatar_pool.hpp"
#include "plugin/idtech3/possession/disguise.hpp"

#include <list>
#include <utility>

namespace troupe::idtech3 {

/// Who possesses which body, for one map. The player goes on moving as a player, so their client
/// foresees each move as ever. They wear a `Disguise`, and the body's `Mirror` follows them.
class Possessions {
public:
    Possessions(MapParts parts, const AvatarPool& avatars) : parts_{parts}, avatars_{avatars} {}

    /// Why nobody can possess on this server.
    [[nodiscard]] std::optional<Fault> fault() const;
    /// Why that player cannot now, or "".
    [[nodiscard]] std::string refusal_of(std::uint32_t player) const;

    /// The plugin's orders. A possession waits for a body that has not appeared.
    void begin(std::uint32_t player, troupe_body_id body);
    void end(std::uint32_t player);

    /// Ends the one of the player in that slot, who is about to leave.
    void break_off(int slot);
    void break_off_all();
    /// The players whose possessions have ended without the plugin's order, since the last call.
    [[nodiscard]] std::vector<std::uint32_t> take_broken() { return std::exchange(broken_, {}); }

    /// Call it before the bodies move, and after the game may have changed a possessor.
    void keep_up();
    [[nodiscard]] bool has_possessor(int slot) const { return worn_in(slot) != nullptr; }
    /// Answers those of the game's syscalls that concern a possessor.
    [[nodiscard]] std::optional<std::intptr_t> answer(int number,
                                                      const SyscallArguments& arguments) const;

private:
    struct Possession {
        std::uint32_t player = 0;
        int slot = 0;
        troupe_body_id body{};
        std::optional<Disguise> disguise; ///< Once it has begun.
    };

    [[nodiscard]] const Possession* worn_in(int slot) const;
    /// Null if it is gone.
    [[nodiscard]] Body* body_of(const Possession& possession) const;
    /// False if it is over.
    bool carry_on(Possession& possession);
    void break_off_if(const auto& is_over);
    void undo(const Possession& possession) const;
    void trace_past_body(const Possession& possession, int number,
                         SyscallArguments arguments) const;

    MapParts parts_;
    const AvatarPool& avatars_;
    std::list<Possession> possessions_;
    std::vector<std::uint32_t> broken_;
};

} // namespace troupe::idtech3
