#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace troupe::routes {

/// A waypoint that awaits this word waits for a player, so no cue can have it.
constexpr std::string_view player_cue = "player";
/// How near that player must come.
constexpr double guide_range = 128;

struct Cue {
    std::string_view name;
    /// The serial number of its latest raising, or 0.
    std::uint64_t raised = 0;
    bool unused = false; ///< That raising has released nobody yet.
    int awaited_by = 0;  ///< How many waypoints await it, and NPCs enter on it.
    /// The indices of those who have waited for it since. Some may have other business by now.
    std::vector<std::uint32_t> waiting;

    void list_each_once();
};

/// Which cues one NPC has used up.
///
/// A cue that came early counts once for each NPC that was already under way. For one that began
/// later, it counts only if nobody has used it.
class CueMemory {
public:
    /// The NPC begins anew, after the raising with that serial number.
    void reset(std::uint64_t serial) {
        began_after_ = serial;
        used_.clear();
    }

    /// Uses up the cue's latest raising, if it counts.
    bool take(Cue& cue);

private:
    std::uint64_t began_after_ = 0;
    std::vector<std::pair<const Cue*, std::uint64_t>> used_;
};

/// The cues of one map. Each stays in place until `clear`.
class Cues {
public:
    Cue& named(std::string_view name);
    [[nodiscard]] bool is_awaited(std::string_view name) const;
    /// That many more waypoints or entrances await it, or fewer. An empty name is no cue.
    void count_awaiting(std::string_view name, int more);
    [[nodiscard]] std::uint64_t latest_serial() const { return serial_; }

    void raise(Cue& cue) {
        cue.raised = ++serial_;
        cue.unused = true;
    }

    /// Those that waypoints have signalled in this frame. They are raised at its end.
    std::vector<Cue*> signalled;

    /// No cue raised so far counts any more.
    void forget_raised();
    /// Keeps the list of a cue that never comes from growing for ever.
    void tidy(std::size_t npcs);
    /// Only while there are no NPCs.
    void clear() { cues_.clear(); }

private:
    std::map<std::string, Cue, std::less<>> cues_;
    std::uint64_t serial_ = 0;
};

} // namespace troupe::routes
