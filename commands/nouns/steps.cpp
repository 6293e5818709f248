#include "commands/nouns/steps.hpp"

#include "base/number.hpp"
#include "base/text.hpp"
#include "commands/checks.hpp"
#include "commands/command_table.hpp"
#include "commands/grammar/line_reader.hpp"
#include "commands/references.hpp"
#include "commands/reply/doubts.hpp"
#include "commands/reply/times.hpp"
#include "commands/reply/usage.hpp"
#include "stage/action/words.hpp"
#include "stage/scene/mentions.hpp"

namespace troupe::commands {

namespace {

using stage::ActionKind;

const Grammar& grammar_of_steps() {
    static const Grammar grammar{[] {
        std::vector<CommandSyntax> all;
        for (const ActionKind& kind : stage::all_actions()) {
            all.push_back(syntax_of(kind));
        }
        return all;
    }()};
    return grammar;
}

Objection objection_to_step(const Parsed& parsed) {
    Objection objection = objection_to(*parsed.error);
    if (parsed.error->kind == ParseError::Kind::unknown_command) {
        const std::string word = lower_case(parsed.error->word);
        const std::string instead = word == "spawn"    ? mark("appear") + " brings an NPC on"
                                    : word == "remove" ? mark("vanish") + " takes an NPC off"
                                                       : objection.advice;
        return {fmt::format("{} is no action", quote(parsed.error->word)),
                sentences(mark("/npc help actions") + " lists them", instead)};
    }
    Words usages;
    for (const std::size_t index : parsed.candidates) {
        usages.push_back(usage_of(syntax_of(stage::all_actions()[index]), ""));
    }
    if (objection.advice.empty()) {
        objection.advice = usages.empty()
                               ? "End it with an action, such as " + mark("say guard Halt")
                               : "Write " + list_of(usages, "or");
    }
    return objection;
}

/// The line without `/npc`, and without quotes around all of it.
std::string bare_action(std::string_view text, Origin origin) {
    LineReader reader{text, origin};
    if (reader.rest().starts_with('"')) {
        if (std::string inner = reader.take_word(); reader.at_end()) {
            return inner;
        }
        reader.return_to(0);
    }
    reader.take_keyword("/npc");
    return std::string{reader.rest()};
}

Verdict fix_where(const Call& call, const ActionKind& kind, Value& where) {
    const stage::Naming naming = naming_of(call);
    const bool wants_a_player = kind.takes_a_player();
    const auto name_of = [&](routes::PlayerId id) {
        return '@' + printable(shown_name(naming.cast->audience.guest(id).name), longest_text - 1);
    };
    if (auto* word = std::get_if<std::string>(&where)) {
        const bool is_other =
            !wants_a_player && !word->starts_with('@') &&
            (*word == "this" || !is_missing({stage::Mention::Of::npc_or_place, *word}, call.scene));
        if (const auto player = is_other ? std::nullopt : find_player(naming, where).thing) {
            *word = name_of(*player);
        } else if (wants_a_player && !word->starts_with('@')) {
            word->insert(0, "@");
        } else if (!call.in_file()) {
            *word = lasting_who(call.scene, {*word}).front();
        }
    } else if (is_keyword(where) && !is_word(where, "player")) {
        const auto [found, objection] = find_where(naming, where);
        if (!found) {
            return objection;
        }
        const Vector position = to_thousandths(found->position);
        const bool is_person = is_word(where, "me") && (wants_a_player || kind.name == "follow");
        where = is_person    ? Value{name_of(call.caller.id)}
                : found->yaw ? Value{Placement{position, to_thousandths(normal_yaw(*found->yaw))}}
                             : position;
        return is_person ? Verdict{} : check_position(position);
    }
    return {};
}

/// Makes it a step, which means the same whoever is on and wherever they stand.
Verdict fix(const Call& call, routes::Action& action) {
    action.is_step = true;
    action.who = call.in_file() ? action.who : lasting_who(call.scene, action.who);
    if (const std::string owner =
            stage::sets_a_variable(action) ? routines::Variable{action.words.front()}.subject : "";
        !owner.empty() && owner != "player" && action.words.front().starts_with(owner + ':')) {
        if (const auto player =
                find_player(naming_of(call), owner == "me" ? Value{Keyword{"me"}} : owner).thing) {
            action.words.front().replace(
                0, owner.size(),
                routines::character_named(naming_of(call).cast->audience.guest(*player).name));
        }
    }
    return fix_where(call, stage::action_named(action.name), action.where);
}

/// Needs no quotes where it ends the line.
bool can_stand_bare(const std::string& text) {
    return !text.starts_with('\'') && read_whole_word(text, {Takes::rest}) == Value{text};
}

std::string parameter_words(Takes takes, const std::string& word, Quoting quoted) {
    if (takes == Takes::duration) {
        return time_words(stage::time_in(word));
    }
    if (takes == Takes::pace) {
        if (const auto time = stage::time_in_pace(word)) {
            return "in " + time_words({*time, *time});
        }
        return troupe::to_number<double>(word) ? "speed " + word : word;
    }
    return takes == Takes::rest && quoted != quoted_for_file && can_stand_bare(word)
               ? word
               : words_of(word, takes, quoted);
}

} // namespace

CommandSyntax syntax_of(const ActionKind& kind) {
    CommandSyntax syntax;
    for (std::string_view words = kind.name; !words.empty(); skip_past(words, " ")) {
        syntax.pattern.emplace_back("").word = words.substr(0, words.find(' '));
    }
    for (const auto& [value, optional] : kind.typed.parameters) {
        syntax.pattern.emplace_back(value, optional);
    }
    return syntax;
}

routes::Action action_in(const ActionKind& kind, const std::vector<Value>& arguments) {
    routes::Action action{kind.name};
    for (std::size_t index = 0; index < kind.typed.parameters.size(); ++index) {
        const Takes takes = kind.typed.parameters[index].syntax.kind;
        if (takes == Takes::who) {
            action.who =
                index < arguments.size() ? std::get<Words>(arguments[index]) : Words{"all"};
        } else if (index >= arguments.size()) {
            break;
        } else if (takes == Takes::where || stage::names_a_player(takes)) {
            action.where = arguments[index];
        } else if (const auto* time = std::get_if<TimeRange>(&arguments[index]);
                   time != nullptr && takes == Takes::pace) {
            action.words.push_back(stage::pace_of_time(time->least));
        } else if (takes == Takes::quest_turn) {
            action.words = std::get<Words>(arguments[index]);
        } else if (const auto* hour = std::get_if<std::int64_t>(&arguments[index]);
                   hour != nullptr && takes == Takes::moment) {
            action.words.push_back(hour_words(routines::GameTime{*hour}));
        } else {
            action.words.push_back(words_of(arguments[index]));
        }
    }
    return action;
}

std::string time_words(TimeRange time) {
    const auto one = [](Time each) {
        return fmt::format("{}s", static_cast<double>(each.count()) / 1000);
    };
    return time.least == time.most ? one(time.least) : one(time.least) + '-' + one(time.most);
}

std::string step_words(const routes::Action& action, Quoting quoted) {
    std::string text{action.name};
    auto word = action.words.begin();
    for (const auto& [syntax, optional] : stage::action_named(action.name).typed.parameters) {
        const Takes takes = syntax.kind;
        if (takes == Takes::who) {
            text += ' ' + words_of(action.who, takes, quoted);
        } else if (takes == Takes::where || stage::names_a_player(takes)) {
            if (!std::holds_alternative<std::monostate>(action.where)) {
                text +=
                    (takes == Takes::for_player ? " for " : " ") +
                    words_of(action.where, takes == Takes::where ? takes : Takes::player, quoted);
            }
        } else if (takes == Takes::quest_turn) {
            text += ' ' + words_of(action.words);
        } else if (word != action.words.end()) {
            text += ' ' + parameter_words(takes, *word++, quoted);
        }
    }
    return text;
}

Words lasting_who(const Scene& scene, Words who) {
    Words lasting;
    for (std::string& word : who) {
        const auto npc = stage::with_number_or_key(scene.cast, word);
        word = npc && !scene.cast.at(*npc).key.empty() ? scene.cast.at(*npc).key : word;
        if (std::ranges::count(lasting, word) == 0) {
            lasting.push_back(word);
        }
    }
    return lasting;
}

Reply note_missing(const Call& call, const std::vector<std::string>& faults) {
    Reply notes;
    for (const std::string& fault : call.in_file() ? Words{} : faults) {
        notes.append(Reply::warning(fault + " yet"));
    }
    return notes;
}

Verdict read_step(const Call& call, std::string_view text, Holder holder, routes::Action& action,
                  Reply& notes) {
    const bool is_inner = holder == Holder::option;
    const Origin origin = is_inner ? Origin::chat : call.origin;
    const std::string line = bare_action(text, origin);
    const Parsed parsed = grammar_of_steps().parse(line, origin, is_inner);
    if (parsed.error) {
        return objection_to_step(parsed);
    }
    const ActionKind& kind = stage::all_actions()[*parsed.command];
    if (kind.command == ActionKind::Command::none && holder != Holder::script) {
        return Objection{fmt::format("Only a script can {}", mark("wait")),
                         fmt::format("Put the steps in one, and {} that", mark("play"))};
    }
    action = action_in(kind, parsed.arguments);
    Verdict objection =
        unless_excused(kind.objection_to(call.limits.world, action.words), call, notes);
    objection = objection ? objection : fix(call, action);
    notes.append(warnings_of(parsed.doubts));
    notes.append(note_missing(call, missing_in(action, call.scene)));
    return objection;
}

std::optional<routes::Action> as_recorded(const Call& call, routes::Action action) {
    const auto aimed_at = [&] {
        const auto npc = find_one(naming_of(call), {"this"}).thing;
        return npc ? std::to_string(number(*npc)) : "this";
    };
    std::ranges::replace(action.who, std::string{"this"},
                         std::ranges::count(action.who, "this") > 0 ? aimed_at() : "");
    action.where = action.where == Value{std::string{"this"}} ? aimed_at() : action.where;
    if (action.name == "set" && action.words.back().empty()) {
        action = {"unset", {action.words.front()}};
    }
    return fix(call, action) ? std::nullopt : std::optional{std::move(action)};
}

Verdict add_do(const Call& call, const std::string& text, routes::Actions& actions, Reply& notes) {
    // With the other options, they must fit on one line of a scene.
    constexpr std::size_t most_bytes = 2000;
    routes::Action action;
    Reply own_notes;
    if (Verdict objection = read_step(call, text, Holder::option, action, own_notes)) {
        return objection;
    }
    const Parsed again =
        grammar_of_steps().parse(step_words(action, quoted_inside_quotes), Origin::chat, true);
    routes::Action read_back =
        again.error ? routes::Action{}
                    : action_in(stage::all_actions()[*again.command], again.arguments);
    read_back.is_step = true;
    if (read_back != action) {
        return Objection{fmt::format("The quotes in {} could be read in two ways", quote(text)),
                         "Leave some out, or put the action in a script"};
    }
    std::size_t bytes = quoted_for_file(step_words(action, quoted_inside_quotes)).size();
    for (const routes::Action& other : actions) {
        bytes +=
            other.is_step ? quoted_for_file(step_words(other, quoted_inside_quotes)).size() + 4 : 0;
    }
    if (bytes > most_bytes && !call.in_file()) {
        return Objection{fmt::format("Its actions would have more than {} bytes", mark(most_bytes)),
                         "Put them in a script"};
    }
    actions.push_back(std::move(action));
    notes.append(std::move(own_notes));
    return {};
}

} // namespace troupe::commands
