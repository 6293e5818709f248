#include "commands/verbs/checks.hpp"
#include "commands/verbs/references.hpp"
#include "commands/verbs/town_options.hpp"
#include "commands/verbs/verbs.hpp"
#include "commands/writing/listings.hpp"
#include "commands/writing/town_text.hpp"

namespace troupe::commands {
namespace {

using routes::NpcNumber;
using routines::Action;
using routines::Conversation;
using routines::Exchange;
using Draft = DraftOf<Exchange>;
using List = std::vector<Exchange> Conversation::*;

Verdict check_action(const Call& call, const Action& action, Reply& notes) {
    const std::string& first = action.words.front();
    if (action.kind == Action::Kind::emote) {
        return check_emote(call, first, notes);
    }
    if (action.kind == Action::Kind::set) {
        return check_settable(routines::Variable{first});
    }
    return action.kind == Action::Kind::signal ? check_cue(first) : Verdict{};
}

template <Action::Kind ActionKind>
Option<Draft> action(ValueSyntax syntax, std::string_view help) {
    return {{action_words.at(static_cast<std::size_t>(ActionKind)), std::move(syntax), help},
            [](Draft& draft, const Value& value, const Call& call) {
                const auto* words = std::get_if<Words>(&value);
                draft.record.actions.push_back(
                    {ActionKind, words != nullptr ? *words : Words{words_of(value)}});
                return check_action(call, draft.record.actions.back(), draft.notes);
            }};
}

/// The last is `if`, which the default leaves out.
const Options<Draft>& exchange_options() {
    using Does = Action::Kind;
    static const Options<Draft> options{
        action<Does::say>({Kind::text, "<text>"}, "Speak one word or one quoted text"),
        action<Does::emote>({Kind::name, "<name>"}, "Play an emote"),
        action<Does::set>({Kind::assignment, "<var> <value>"}, "Set a variable"),
        action<Does::signal>({Kind::name, "<cue>"}, "Raise a cue"),
        action<Does::quest>({Kind::quest_turn, "<id> start|step <step>|complete|fail|reset"},
                            "Change a quest"),
        {{"if", condition_syntax(), "Only while this holds"},
         [](Draft& draft, const Value& value, const Call&) {
             return set_condition(draft.record.condition, value);
         }}};
    return options;
}

Conversation conversation_of(const Call& call, NpcNumber npc) {
    return routines::record_in(call.scene.town.conversations, npc);
}

Outcome with_conversation(NpcNumber npc, Conversation conversation, Reply reply) {
    Outcome outcome = std::move(reply);
    outcome.change.conversations.push_back({npc, unless_plain(std::move(conversation))});
    return outcome;
}

std::string_view noun_of(List list) {
    return list == &Conversation::menu ? "menu entry" : "case";
}

Verdict read_exchange(const Call& call, NpcNumber npc, Draft& draft) {
    if (Verdict objection = apply_options(exchange_options(), draft, call)) {
        return objection;
    }
    if (!call.in_file() && call.scene.cast.at(npc).name.empty() &&
        std::ranges::count(draft.record.actions, Action::Kind::say, &Action::kind) > 0) {
        draft.notes.append(Reply::ok("It stays silent until it has a name"));
    }
    return check_line(
        fmt::format("interact {} default {}", routes::number(npc), words_of(draft.record)));
}

template <List Which>
Outcome add(const Call& call, NpcNumber npc) {
    constexpr std::size_t most_exchanges = 100;
    Conversation conversation = conversation_of(call, npc);
    std::vector<Exchange>& list = conversation.*Which;
    Draft draft{{.label = Which == &Conversation::menu ? call.text(1) : ""}};
    if (const Verdict objection = read_exchange(call, npc, draft)) {
        return refused_for(*objection);
    }
    if (draft.record.actions.empty()) {
        return refused_for(
            {fmt::format("The {} does nothing", noun_of(Which)),
             "Give it " + list_of({action_words.begin(), action_words.end()}, "or")});
    }
    if (list.size() == most_exchanges) {
        return Reply::error(fmt::format("An NPC can have {} of these", mark(most_exchanges)));
    }
    list.push_back(draft.record);
    Reply reply =
        Reply::ok(fmt::format("Added {} {} of {}: {}", noun_of(Which), mark(list.size()),
                              describe_npc(call.scene, npc), mark(words_of(draft.record))));
    reply.append(std::move(draft.notes));
    return with_conversation(npc, std::move(conversation), std::move(reply));
}

std::string describe_default(const routines::Actions& actions) {
    return actions.empty() ? "nothing" : mark(words_of(Exchange{.actions = actions}));
}

Outcome set_default(const Call& call, NpcNumber npc) {
    Draft draft;
    if (const Verdict objection = read_exchange(call, npc, draft)) {
        return refused_for(*objection);
    }
    Conversation conversation = conversation_of(call, npc);
    conversation.otherwise = std::move(draft.record.actions);
    Reply reply =
        Reply::ok(fmt::format("The default of {} is now {}", describe_npc(call.scene, npc),
                              describe_default(conversation.otherwise)));
    reply.append(std::move(draft.notes));
    return with_conversation(npc, std::move(conversation), std::move(reply));
}

template <List Which>
Outcome erase(const Call& call, NpcNumber npc) {
    Conversation conversation = conversation_of(call, npc);
    std::vector<Exchange>& list = conversation.*Which;
    const std::int64_t number = call.whole(1);
    if (number < 1 || number > std::ssize(list)) {
        return refused_for({fmt::format("NPC {} has no {} {}", mark(npc), noun_of(Which),
                                        quote(std::to_string(number))),
                            fmt::format("It has {}", mark(list.size()))});
    }
    const auto deleted = list.begin() + static_cast<std::ptrdiff_t>(number - 1);
    Reply reply = Reply::ok(
        fmt::format("Deleted {} {}: {}", noun_of(Which), mark(number), mark(words_of(*deleted))));
    list.erase(deleted);
    return with_conversation(npc, std::move(conversation), std::move(reply));
}

template <List Which>
Outcome show(const Call& call, NpcNumber npc) {
    const Conversation conversation = conversation_of(call, npc);
    const bool menu = Which == &Conversation::menu;
    Reply reply = Reply::ok(fmt::format("The {} of {}{}", menu ? "menu" : "cases",
                                        describe_npc(call.scene, npc),
                                        (conversation.*Which).empty() ? ": none" : ""));
    for (const Exchange& exchange : conversation.*Which) {
        reply.add(fmt::format("  {}: {}", reply.lines.size(), mark(words_of(exchange))));
    }
    if (!menu) {
        reply.add("Its default is " + describe_default(conversation.otherwise));
    }
    return reply;
}

} // namespace

Commands conversation_commands() {
    const std::vector<OptionSyntax> options = syntax_of(exchange_options());
    const ValueSyntax number{Kind::whole, "<n>"};
    return {
        last_in_scenes(
            {.syntax = {{"interact", npc_argument(), "add"}, options},
             .help = "Add a case for when a player talks to it. The first that holds runs its "
                     "actions in order",
             .example = "interact guard add if \"gold < 1\" say \"No coin, no entry.\" emote shake",
             .run = on_npc(add<&Conversation::cases>)}),
        last_in_scenes({.syntax = {{"interact", npc_argument(), "default"},
                                   {options.begin(), options.end() - 1}},
                        .help = "Set the actions for when no case and no menu entry holds",
                        .example = "interact guard default say \"Move along.\"",
                        .run = on_npc(set_default)}),
        {.syntax = {{"interact", npc_argument(), maybe("show")}},
         .help = "List its cases and its default",
         .example = "interact guard",
         .run = on_npc(show<&Conversation::cases>)},
        {.syntax = {{"interact", npc_argument(), "delete", number}},
         .help = "Delete a case",
         .example = "interact guard delete 1",
         .run = on_npc(erase<&Conversation::cases>)},
        last_in_scenes(
            {.syntax = {{"menu", npc_argument(), "add", ValueSyntax{Kind::text, "\"<label>\""}},
                        options},
             .help = "Add an entry that players can pick when no case holds",
             .example = "menu guard add \"Any work?\" say \"Find the flour.\" quest flour start",
             .run = on_npc(add<&Conversation::menu>)}),
        {.syntax = {{"menu", npc_argument(), maybe("show")}},
         .help = "List its menu",
         .example = "menu guard",
         .run = on_npc(show<&Conversation::menu>)},
        {.syntax = {{"menu", npc_argument(), "delete", number}},
         .help = "Delete an entry",
         .example = "menu guard delete 1",
         .run = on_npc(erase<&Conversation::menu>)},
    };
}

} // namespace troupe::commands
