#include "commands/notices.hpp"

#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

/// A clear only edits a record, so it is known by its word.
bool clears(const Call& call, const Command& command) {
    return std::ranges::count(command.syntax.pattern, "clear", &Part::word) > 0 &&
           !call.footprint->records.empty();
}

/// Short enough for one line of a game's chat.
std::string first_of(const std::vector<std::string>& records) {
    constexpr std::size_t most_named = 3;
    return records.size() <= most_named
               ? list_of(records)
               : fmt::format("{} and {} more", mark(records.front()), mark(records.size() - 1));
}

} // namespace

std::vector<std::pair<routes::PlayerId, Reply>> notices_of(const Call& call,
                                                           const Command& command) {
    const stage::Footprint& footprint = *call.footprint;
    const bool concerns_all = footprint.concerns_all || clears(call, command);
    std::vector<std::pair<routes::PlayerId, Reply>> notices;
    for (const routes::Player& player : call.stage.live().audience.players()) {
        const auto* own = routines::find_in(footprint.overwritten, player.id);
        if (!player.admin || player.id == call.caller.id || (own == nullptr && !concerns_all)) {
            continue;
        }
        std::string effect;
        if (own != nullptr) {
            effect = "You were the last to change " + first_of(*own);
        } else if (!footprint.records.empty()) {
            effect = "That changed " + first_of(footprint.records);
        }
        const std::string deed = fmt::format("{} ran {}", mark(call.caller.shown_name()),
                                             mark("/npc " + printable(call.line, 80)));
        notices.emplace_back(player.id, Reply::ok(sentences(deed, effect)));
    }
    return notices;
}

} // namespace troupe::commands
