#pragma once

#include "routes/live_npc.hpp"

/// Who hears what.
namespace troupe::routes::voices {

struct Line {
    std::string_view text;
    LineKind kind = LineKind::ordered;
    Manner manner = Manner::say;
    /// Hears it wherever they are. Nobody else hears a whisper.
    std::optional<PlayerId> listener;
    /// The text before it was filled in. Lines of one pattern count as one line against floods.
    std::string_view pattern = text;
    std::optional<PlayerId> addressee; ///< For whom its step runs.
};

/// How long a line takes to read.
Time reading_time(std::string_view text);

/// Silent without a display name or a body. False if nobody heard it, but for admins who listen in.
bool speak(const LiveNpc& npc, const Line& line);
/// For everyone on the map. False if there is nobody.
bool narrate(LiveCast& cast, const Line& line);
/// Puts a player's line into the transcript, if it is addressed to an NPC or one hears it.
void note_heard(LiveCast& cast, PlayerId speaker, std::string_view text,
                std::optional<NpcNumber> addressed = {});
/// Whether the NPC is within earshot of `position`.
bool is_in_earshot(const LiveCast& cast, NpcNumber npc, Vector position);

/// The first NPC to whom the admin listens that is within earshot of `position`.
std::optional<NpcNumber> listens_at(const LiveCast& cast, const Guest& admin, Vector position);

} // namespace troupe::routes::voices
