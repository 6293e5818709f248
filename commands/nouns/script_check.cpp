#include "commands/nouns/script.hpp"
#include "commands/reply/names.hpp"
#include "commands/reply/obstacle.hpp"
#include "routes/voice.hpp"
#include "stage/action/checks.hpp"
#include "stage/action/words.hpp"
#include "stage/scene/mentions.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {

namespace {

/// Goes through the steps as a run would, with each NPC starting where it is.
class ScriptCheck {
public:
    explicit ScriptCheck(const Call& call) : scene_{call.scene}, cast_{call.stage.live()} {}

    Reply run(const std::string& name) && {
        const Time time = time_of(name);
        if (findings_.lines.empty()) {
            findings_.add("Nothing wrong was found");
        }
        if (untold_ > 0) {
            findings_.add(fmt::format("And {} more", mark(untold_)));
        }
        if (paths_asked_ > most_paths) {
            findings_.add(fmt::format("Only its first {} were measured by their paths",
                                      count(most_paths, "walk")));
        }
        findings_.add(fmt::format("{} takes {}{}",
                                  scene_.town.scripts.at(name).repeats ? "A lap" : "It",
                                  time == Time{} ? "no time" : "about " + mark(time),
                                  is_open_ended_ ? ", and whatever players and cues add" : ""));
        return std::move(findings_);
    }

private:
    /// More would not fit in a frame.
    static constexpr std::size_t most_paths = 40;

    [[nodiscard]] bool tells_more() const {
        constexpr std::size_t most_told = 20;
        return findings_.lines.size() < most_told;
    }

    void warn(const std::string& fault) {
        if (tells_more()) {
            findings_.append(Reply::warning(step_ + ": " + fault));
        } else {
            ++untold_;
        }
    }

    /// Each script is gone through once.
    Time time_of(const std::string& name) {
        constexpr std::size_t deepest = 16;
        const auto [known, is_new] = times_.try_emplace(name);
        if (!is_new || depth_ == deepest) {
            return known->second;
        }
        const routines::Script& script = routines::record_in(scene_.town.scripts, name);
        Time total{};
        ++depth_;
        for (std::size_t index = 0; index < script.steps.size(); ++index) {
            step_ = depth_ == 1 ? "Step " + mark(index + 1)
                                : fmt::format("Script {}, step {}", mark(name), mark(index + 1));
            const Time time = check(script.steps[index]->action);
            total += script.steps[index]->meanwhile ? Time{} : time;
        }
        --depth_;
        return known->second = script.picks ? total / std::ssize(script.steps) : total;
    }

    Time check(const routes::Action& action) {
        for (const std::string& fault : missing_in(action, scene_)) {
            warn(fault);
        }
        check_host(action);
        const std::string_view name = action.name;
        if (name == "say" || name == "me" || name == "shout" || name == "whisper" ||
            name == "narrate") {
            check_speakers(action);
            return routes::voices::reading_time(action.words.front());
        }
        if (name == "goto" || name == "pass" || name == "jump" || name == "surround" ||
            name == "appear") {
            return move(action);
        }
        if (name == "wait") {
            const TimeRange time = stage::time_in(action.words.front());
            return (time.least + time.most) / 2;
        }
        if (name == "wait for") {
            check_cue(action.words.front());
        }
        if (name == "ask") {
            check_page(action);
        }
        return name == "play" ? time_of(action.words.front()) : Time{};
    }

    void check_host(const routes::Action& action) {
        const std::string cause =
            action.name == "sound"  ? cast_.world.why_no_sound(action.words.front())
            : action.name == "fire" ? cast_.world.why_no_firing(action.words.front())
                                    : "";
        if (!cause.empty()) {
            warn(cause);
        }
    }

    void check_speakers(const routes::Action& action) {
        NpcList nameless = stage::npcs_among(scene_.cast, action.who);
        std::erase_if(nameless, [&](NpcNumber npc) { return !scene_.cast.at(npc).name.empty(); });
        if (!nameless.empty()) {
            warn("Without a name these stay silent: " + describe_npcs(scene_, nameless));
        }
    }

    void check_cue(const std::string& cue) {
        is_open_ended_ = true;
        if (const auto [known, is_new] = cues_.try_emplace(cue); is_new) {
            known->second = raiser_of(cue, scene_).has_value();
        }
        if (!cues_.at(cue)) {
            warn(fmt::format("Nothing raises the cue {} but {}", mark(cue),
                             mark_command("signal {}", cue)));
        }
    }

    void check_page(const routes::Action& action) {
        for (const NpcNumber npc : stage::npcs_among(scene_.cast, action.who)) {
            if (const Verdict objection = stage::check_page(scene_, npc, action.words.front())) {
                warn(objection->fault);
            }
        }
    }

    /// Nothing once it has gone to a player.
    std::optional<Vector>& position_of(NpcNumber npc) {
        return positions_
            .try_emplace(npc, cast_.state_of(npc).is_active() ? cast_.position_of(npc)
                                                              : scene_.cast.at(npc).mark.position)
            .first->second;
    }

    std::optional<Vector> goal_of(const routes::Action& action, NpcNumber npc) {
        if (std::holds_alternative<std::monostate>(action.where)) {
            return scene_.cast.at(npc).mark.position;
        }
        const auto where = stage::find_where({scene_}, action.where).thing;
        const auto* other = where ? std::get_if<NpcNumber>(&where->person) : nullptr;
        return other != nullptr ? position_of(*other)
               : where          ? std::optional{where->position}
                                : std::nullopt;
    }

    [[nodiscard]] double pace_of(const routes::Action& action, NpcNumber npc) const {
        const bool has_own = action.name != "surround" && !action.words.empty();
        return cast_.world.units_per_second(has_own ? stage::pace_in(action.words.front())
                                                    : scene_.cast.at(npc).speed);
    }

    double length_of_walk(NpcNumber npc, Vector from, Vector to) {
        const routes::World& world = cast_.world;
        const routes::Measure path =
            ++paths_asked_ <= most_paths
                ? world.path_between(floor_far_beneath(world, from).value_or(from),
                                     floor_far_beneath(world, to).value_or(to))
                : routes::Measure{};
        if (path.answer == routes::Measure::Answer::no) {
            warn(sentences(fmt::format("There is no path for {} from {} to {}",
                                       describe_npc(scene_, npc), mark(to_thousandths(from)),
                                       mark(to_thousandths(to))),
                           tells_more() ? describe_obstacle(world, from, to) : ""));
        }
        return path.answer == routes::Measure::Answer::yes ? path.length : length(to - from);
    }

    /// Returns the time of the slowest.
    Time move(const routes::Action& action) {
        // A recording has been walked already, and says how long it takes.
        const auto timed =
            action.words.empty() ? std::nullopt : stage::time_in_pace(action.words.front());
        double seconds = 0;
        for (const NpcNumber npc : stage::npcs_among(scene_.cast, action.who)) {
            const auto goal = goal_of(action, npc);
            const auto start = std::exchange(position_of(npc), goal);
            if (action.name == "appear" || timed) {
                continue;
            }
            is_open_ended_ = is_open_ended_ || !start || !goal;
            seconds =
                start && goal
                    ? std::max(seconds, length_of_walk(npc, *start, *goal) / pace_of(action, npc))
                    : seconds;
        }
        return timed.value_or(std::chrono::round<Time>(std::chrono::duration<double>{seconds}));
    }

    const Scene& scene_;
    const routes::LiveCast& cast_;
    std::map<std::string, Time> times_;
    std::map<std::string, bool> cues_; ///< Whether anything raises it.
    std::map<NpcNumber, std::optional<Vector>> positions_;
    std::string step_; ///< As a finding names it.
    std::size_t depth_ = 0;
    std::size_t paths_asked_ = 0;
    std::size_t untold_ = 0;
    bool is_open_ended_ = false;
    Reply findings_;
};

} // namespace

Reply check_script(const Call& call, const std::string& name) {
    return ScriptCheck{call}.run(name);
}

} // namespace troupe::commands
