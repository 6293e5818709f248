#include "scene_io/scene_reader.hpp"

#include "base/text.hpp"
#include "commands/option.hpp"
#include "commands/symbols.hpp"
#include "scene_io/disk/encoding.hpp"
#include "scene_io/remarks.hpp"
#include "scene_io/scene_format.hpp"
#include "stage/scene/flaws.hpp"
#include "stage/scene/mentions.hpp"
#include "stage/stage.hpp"

#include <unordered_map>

namespace troupe::scene_io {
namespace {

using namespace commands;

/// Runs a file's lines against a scene of its own. A line that names something undefined is put
/// aside, and runs right after the line that defines it.
class SceneBuilder {
public:
    SceneBuilder(const std::string& file, const CommandTable& table, const Stage& stage)
        : table_{table}, stage_{stage}, remarks_{file} {}

    /// `text` must outlive the builder.
    ReadScene build(std::string_view text) && {
        for (std::size_t number = 1; !text.empty(); ++number) {
            if (!read_line(number, take_line(text)) || remarks_.has_enough_errors()) {
                return {std::nullopt, remarks_.reply()};
            }
        }
        release(std::string{end_of_file});
        run_released();
        release_groups_and_names();
        run_released();
        run_deferred();
        release(std::string{all_defined});
        run_released();
        check_whole();
        return {remarks_.has_errors() ? std::nullopt : std::optional{std::move(scene_)},
                remarks_.reply()};
    }

private:
    struct NumberedLine {
        std::size_t number;
        std::string_view command;
    };

    /// False if it is no use reading on.
    bool read_line(std::size_t number, std::string_view text) {
        const Line line = classify_line(text);
        has_content_ = has_content_ || !std::holds_alternative<Blank>(line);
        if (const auto* command = std::get_if<CommandLine>(&line)) {
            run_or_put_aside({number, command->command});
        } else if (const auto* bad = std::get_if<BadLine>(&line)) {
            remarks_.add(number, bad->why);
        } else if (const auto* map = std::get_if<MapLine>(&line)) {
            check_map(number, map->map);
        } else if (const auto* version = std::get_if<VersionLine>(&line)) {
            return check_version(number, version->version);
        }
        return true;
    }

    bool check_version(std::size_t number, std::int64_t version) {
        if (version > scene_version) {
            remarks_.add(number,
                         refused_for({fmt::format("The scene is of {} {}, from a later Troupe",
                                                  quote("version"), mark(version)),
                                      fmt::format("This one reads up to version {}, so update it",
                                                  mark(scene_version))}));
        }
        return version <= scene_version;
    }

    void check_map(std::size_t number, const std::string& map) {
        if (lower_case(map) != lower_case(stage_.map())) {
            remarks_.add(number,
                         Reply::warning(fmt::format("It was made for the map {}, and this is {}",
                                                    mark(map), mark(stage_.map()))));
        }
    }

    // A line waits only once, which keeps the work in proportion to the file.
    void run_or_put_aside(NumberedLine line) {
        Outcome outcome = table_.run_in_file(line.command, scene_, Attempt::first);
        if (outcome.awaits.empty()) {
            take(line.number, std::move(outcome));
            run_released();
        } else {
            waiting_[outcome.awaits].push_back(line);
        }
    }

    void take(std::size_t number, Outcome outcome) {
        remarks_.add(number, outcome.reply);
        remarks_.add_for_line(number, outcome.doubts);
        for (const auto& edit : outcome.change.of<kinds::Npcs>()) {
            if (outcome.change.hints.intent.assigned) {
                assigned_in_[edit.key] = number;
                // An NPC's last activity is the one that counts.
                deferred_activities_.erase(edit.key);
            }
            if (!outcome.deferred_activity.empty()) {
                deferred_activities_[edit.key] = {number, outcome.deferred_activity};
            }
        }
        if (!outcome.deferred_options.empty()) {
            deferred_options_.emplace(number, std::move(outcome.deferred_options));
        }
        if (!waiting_.empty()) {
            for (const std::string& symbol : symbols_defined_by(outcome.change)) {
                release(symbol);
            }
        }
        write_for_good(std::move(outcome.change), scene_);
    }

    void release(const std::string& symbol) {
        if (const auto node = waiting_.extract(symbol)) {
            for (const NumberedLine& line : node.mapped()) {
                released_.emplace(line.number, line.command);
            }
        }
    }

    /// No further key will come, so these lines name a group or a name, or else nobody.
    void release_groups_and_names() {
        const std::string any_npc = npc_symbol("");
        for (auto next = waiting_.lower_bound(any_npc);
             next != waiting_.end() && next->first.starts_with(any_npc);) {
            release(std::string{next++->first});
        }
    }

    void run_released() {
        while (!released_.empty() && remarks_.would_show(released_.begin()->first)) {
            const auto next = released_.extract(released_.begin());
            take(next.key(), table_.run_in_file(next.mapped(), scene_, Attempt::after_waiting));
        }
    }

    void run_deferred() {
        for (const auto& [npc, deferred_activity] : std::exchange(deferred_activities_, {})) {
            take(deferred_activity.first,
                 table_.run_in_file(deferred_activity.second, scene_, Attempt::last));
        }
        for (const auto& [number, command] : std::exchange(deferred_options_, {})) {
            take(number, table_.run_in_file(command, scene_, Attempt::last));
        }
    }

    void check_whole() {
        if (!has_content_) {
            remarks_.add(Remarks::whole_file, Reply::warning("The file has no commands in it"));
        }
        for (const auto& [symbol, lines] : waiting_) {
            for (const NumberedLine& line : lines) {
                if (remarks_.would_show(line.number)) {
                    remarks_.add(
                        line.number,
                        table_.run_in_file(line.command, scene_, Attempt::after_waiting).reply);
                }
            }
        }
        if (!remarks_.has_errors()) {
            for (const std::string& line : broken_names(scene_).lines) {
                remarks_.add(Remarks::whole_file, Reply::warning(line));
            }
        }
        for (const stage::Flaw& flaw : flaws_of(scene_, stage_.limits())) {
            remarks_.add(flaw.npc ? assigned_in_.at(*flaw.npc) : Remarks::whole_file,
                         Reply::error(flaw.fault));
        }
    }

    const CommandTable& table_;
    const Stage& stage_;
    Scene scene_;
    Remarks remarks_;
    bool has_content_ = false;
    std::map<std::string, std::vector<NumberedLine>> waiting_;
    std::map<std::size_t, std::string_view> released_; ///< By line number.
    std::unordered_map<routes::NpcNumber, std::size_t> assigned_in_;
    /// With the number of the line that left it.
    std::map<routes::NpcNumber, std::pair<std::size_t, std::string>> deferred_activities_;
    std::map<std::size_t, std::string> deferred_options_; ///< By line number.
};

} // namespace

ReadScene read_scene(const fs::path& path, const CommandTable& table, const Stage& stage) {
    std::string text;
    Guess guess;
    try {
        text = read_text(path, largest_scene, &guess);
    } catch (const FileError& error) {
        return {.remarks = Reply::error(
                    fmt::format("Cannot read {}: {}", mark(text_from(path)), error.what()))};
    }
    const std::string file = text_from(path.filename());
    ReadScene read = SceneBuilder{file, table, stage}.build(text);
    read.remarks.append(warning_of(guess, file));
    return read;
}

std::string map_of_scene(const fs::path& path) {
    constexpr std::size_t top = 16'384;
    const std::string text = decode_text(read_start(path, top));
    for (std::string_view rest = text; !rest.empty();) {
        if (const Line line = classify_line(take_line(rest));
            const auto* found = std::get_if<MapLine>(&line)) {
            return found->map;
        }
    }
    return {};
}

} // namespace troupe::scene_io
