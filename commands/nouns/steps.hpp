#pragma once

#include "commands/option.hpp"
#include "stage/action/actions.hpp"

namespace troupe::commands {

// An action in the words of its command, as a step, a trigger and a `do` have it.

CommandSyntax syntax_of(const stage::ActionKind& kind);
/// From what the grammar has read by that syntax.
routes::Action action_in(const stage::ActionKind& kind, const std::vector<Value>& arguments);

enum class Holder : std::uint8_t { script, trigger, option };

/// Reads `text` into `action`, and fixes what the caller means by `here`, `there` and `me`. Names
/// that are missing, and words that may have been meant another way, go to `notes`.
Verdict read_step(const Call& call, std::string_view text, Holder holder, routes::Action& action,
                  Reply& notes);
/// A typed action as a step, with `this` fixed too. Nothing if it names what is not there.
std::optional<routes::Action> as_recorded(const Call& call, routes::Action action);
/// What reads back as that action.
std::string step_words(const routes::Action& action, Quoting quoted);
/// `2s`, `1.5s` or `2s-5s`
std::string time_words(TimeRange time);
/// Keys in place of numbers, which the next NPC could inherit.
Words lasting_who(const Scene& scene, Words who);
/// A warning for each, unless the call is a file's, which is checked as a whole.
Reply note_missing(const Call& call, const std::vector<std::string>& faults);

/// Adds a `do` to those actions.
Verdict add_do(const Call& call, const std::string& text, routes::Actions& actions, Reply& notes);
/// `do "<action>"`, for a record that has `actions`.
template <class Record>
Option<Record> do_option(std::string_view help) {
    return {{.name = "do",
             .value = {.kind = Takes::text, .label = "\"<action>\"", .most = longest_command},
             .help = help,
             .is_grouped = true},
            [](Draft<Record>& draft, const Value& value, const Call& call) {
                return add_do(call, std::get<std::string>(value), draft.record.actions,
                              draft.notes);
            },
            [](const Record& record) {
                Words texts;
                for (const routes::Action& action : record.actions) {
                    if (action.is_step) {
                        texts.push_back(step_words(action, quoted_inside_quotes));
                    }
                }
                return texts.empty() ? Written{} : texts;
            },
            [](Record& record) {
                std::erase_if(record.actions, std::mem_fn(&routes::Action::is_step));
            }};
}

} // namespace troupe::commands
