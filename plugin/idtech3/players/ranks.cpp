#include "plugin/idtech3/players/ranks.hpp"

#include "plugin/idtech3/engine/text.hpp"

namespace troupe::idtech3::ranks {
namespace {

std::string cvar_of(const Engine& engine, std::string_view kind, const std::string& rank) {
    constexpr std::size_t longest_rank = 32;
    return is_plain_word(rank) && rank.size() <= longest_rank
               ? engine.cvar("troupe_" + std::string{kind} + "_" + rank)
               : "";
}

} // namespace

bool exists(const Engine& engine, const std::string& rank) {
    return !cvar_of(engine, "rank", rank).empty();
}

std::uint32_t permissions(const Engine& engine, const std::string& rank) {
    const bool has_npc = is_listed("npc", cvar_of(engine, "rank", rank));
    return has_npc ? std::uint32_t{TROUPE_PERMISSION_NPC} : 0;
}

bool accepts_password(const Engine& engine, const std::string& rank, std::string_view guess) {
    const std::string password = from_engine(cvar_of(engine, "password", rank));
    if (password.empty() || !exists(engine, rank)) {
        return false;
    }
    // The time taken says nothing about how much of the guess is right.
    std::size_t difference = password.size() ^ guess.size();
    for (std::size_t index = 0; index < guess.size(); ++index) {
        difference |= static_cast<unsigned char>(guess[index] ^ password[index % password.size()]);
    }
    return difference == 0;
}

} // namespace troupe::idtech3::ranks
