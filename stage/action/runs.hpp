#pragma once

#include "stage/action/actions.hpp"

#include <list>

namespace troupe::stage {

/// The scripts that are playing.
class Runs {
public:
    static constexpr std::size_t most_runs = 256;

    struct Run {
        Occasion occasion;        ///< That of its steps.
        std::uint64_t parent = 0; ///< The run whose step began it.
        std::size_t next = 0;     ///< The index of the step to play next.
        std::size_t reached = 0;  ///< The number of the step that it is at.
        Ending awaited;
        std::optional<Time> due; ///< When that should be over, if its step names a time.
        Time step_start{};
        Time lap_start{};
        bool has_acted = false; ///< In this lap.
        bool is_held = false;
        bool has_ended = false;
        /// For each cue, the serial of the raising that it has gone on for.
        std::map<std::string, std::uint64_t> cues_used;
    };

    explicit Runs(Means& means) : means_{means} {}

    /// Some may have ended.
    [[nodiscard]] const std::list<Run>& all() const { return runs_; }
    [[nodiscard]] bool is_playing(const std::string& script,
                                  std::optional<routes::PlayerId> player) const;
    [[nodiscard]] bool is_full() const;

    /// Returns the run's serial. Its first step is played by `go_on`.
    std::uint64_t start(const std::string& script, const Occasion& cause);
    /// Ends those whose `Occasion::scripts` are meant, and returns their names.
    std::set<std::string> halt(const std::function<bool(const std::set<std::string>&)>& is_meant);
    /// Holds all but the run with that serial and those that began it, or lets all go on. What
    /// triggers begin meanwhile is held too.
    void hold_all(bool held, std::uint64_t but = 0);
    void clear();

    /// One that is raised for a player does not count in the runs of other players.
    void note_cue(const std::string& cue, const Occasion& cause);
    /// Runs keep their places in a script that is edited. Either may be null.
    void note_edit(const std::string& script, const routines::Script* before,
                   const routines::Script* after);

    /// The waits of those that are held do not run.
    void advance(Time elapsed);
    /// Plays the steps that are due, as far as the budget goes. False if there were none.
    bool go_on();

private:
    struct Raising {
        std::uint64_t serial = 0;
        Time time{};
        Chain chain;
    };

    /// Ends its wait if that is over.
    bool is_ready(Run& run);
    bool have_arrived(const Run& run, const ending::Arrival& arrival);
    bool takes_cue(Run& run, const std::string& cue);
    void play_next(Run& run);
    void end_lap(Run& run, const routines::Script& script);
    /// Nothing if no step's condition holds.
    std::optional<std::size_t> pick(const Run& run, const routines::Script& script);
    [[nodiscard]] bool holds(const Run& run, const routines::Step& step);
    void end(Run& run);
    Run* with_serial(std::uint64_t serial);

    Means& means_;
    std::list<Run> runs_; ///< Those that the budget did not reach come first.
    /// While any script plays: the latest of each cue, for each player and for none.
    std::map<std::string, std::map<std::optional<routes::PlayerId>, Raising>> raisings_;
    bool holds_new_runs_ = false;
    std::map<std::string, std::size_t> last_picks_;
    std::uint64_t serial_ = 0; ///< Of runs and raisings alike.
};

} // namespace troupe::stage
