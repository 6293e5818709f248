#include "commands/checks.hpp"
#include "commands/nouns/acting.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/nouns/scene_text.hpp"
#include "commands/nouns/shared_options.hpp"
#include "commands/nouns/steps.hpp"
#include "commands/reply/doubts.hpp"
#include "commands/reply/names.hpp"
#include "commands/several.hpp"
#include "stage/action/words.hpp"

namespace troupe::commands {
namespace {

using routes::Action;
using routines::Conversation;
using routines::Exchange;
using List = std::vector<Exchange> Conversation::*;

/// Each action, then `if`, which the default leaves out, and last `page`, which only a menu has.
const Options<Exchange>& exchange_options() {
    static const Options<Exchange> options = [] {
        Options<Exchange> all;
        for (const stage::ActionKind& kind : stage::all_actions()) {
            const auto add = [&kind](Draft<Exchange>& draft, const Value& value, const Call&) {
                draft.record.actions.push_back(action_from(kind, value));
                return Verdict{};
            };
            if (kind.option) {
                all.push_back({.syntax = {.name = kind.name,
                                          .value = kind.option->syntax,
                                          .help = kind.option->help,
                                          .is_spoken = kind.name == "say"},
                               .set = add,
                               .check = check_of(kind)});
            }
        }
        all.push_back(do_option<Exchange>(
            "Do any action, in which this is the NPC and player the one who talks. It may repeat"));
        all.push_back(condition_option<Exchange>());
        all.push_back({{"page", {Takes::word, "<word>"}, "Put it on that page, which ask shows"},
                       [](Draft<Exchange>& draft, const Value& value, const Call&) {
                           draft.record.page = stage::page_in(words_of(value));
                           return Verdict{};
                       }});
        return all;
    }();
    return options;
}

/// `if "gold > 1" say "Hello"`
std::string exchange_words(const Exchange& exchange, Quoting quoted) {
    std::string text = exchange.label.empty() ? "" : ' ' + quoted(exchange.label);
    text += exchange.page.empty() ? "" : " page " + exchange.page;
    if (!exchange.condition.empty()) {
        text += " if " + quoted(exchange.condition.text());
    }
    for (const Action& action : exchange.actions) {
        text += ' ' + words_of(action, quoted);
    }
    return text.erase(0, 1);
}

std::string describe_exchange(const Exchange& exchange) {
    return mark(exchange_words(exchange, quoted_for_chat));
}

Conversation conversation_of(const Call& call, NpcNumber npc) {
    return routines::record_in(call.scene.town.conversations, npc);
}

Outcome with_conversation(NpcNumber npc, Conversation conversation, Reply reply) {
    return storing<kinds::Conversations>(npc, stage::unless_plain(std::move(conversation)),
                                         std::move(reply));
}

std::string_view noun_of(List list) {
    return list == &Conversation::menu ? "menu entry" : "case";
}

Verdict read_exchange(const Call& call, NpcNumber npc, Draft<Exchange>& draft) {
    if (Verdict objection = apply_options(exchange_options(), draft, call)) {
        return objection;
    }
    if (!call.in_file() && call.scene.cast.at(npc).name.empty() &&
        std::ranges::count(draft.record.actions, "say", &Action::name) > 0) {
        draft.notes.append(Reply::ok("It stays silent until it has a name"));
    }
    return check_line(fmt::format("interact {} default {}", number(npc),
                                  exchange_words(draft.record, quoted_for_file)));
}

template <List Which>
Outcome add_exchange(const Call& call, NpcNumber npc) {
    constexpr std::size_t most_exchanges = 100;
    Conversation conversation = conversation_of(call, npc);
    std::vector<Exchange>& list = conversation.*Which;
    Draft<Exchange> draft{{.label = Which == &Conversation::menu ? call.text(1) : ""}};
    if (const Verdict objection = read_exchange(call, npc, draft)) {
        return refused_for(*objection);
    }
    if (draft.record.actions.empty()) {
        Words names;
        for (const stage::ActionKind& kind : stage::all_actions()) {
            if (kind.option) {
                names.emplace_back(kind.name);
            }
        }
        names.emplace_back("do");
        return refused_for({fmt::format("The {} does nothing", noun_of(Which)),
                            "Give it " + list_of(names, "or")});
    }
    if (list.size() == most_exchanges) {
        return Reply::error(fmt::format("An NPC can have {} of these", mark(most_exchanges)));
    }
    list.push_back(draft.record);
    Reply reply =
        Reply::ok(fmt::format("Added {} {} of {}: {}", noun_of(Which), mark(list.size()),
                              describe_npc(call.scene, npc), describe_exchange(draft.record)));
    reply.append(std::move(draft.notes));
    return with_conversation(npc, std::move(conversation), std::move(reply));
}

std::string describe_default(const routes::Actions& actions) {
    return actions.empty() ? "nothing" : describe_exchange(Exchange{.actions = actions});
}

Outcome set_default(const Call& call, NpcNumber npc) {
    Draft<Exchange> draft;
    if (const Verdict objection = read_exchange(call, npc, draft)) {
        return refused_for(*objection);
    }
    Conversation conversation = conversation_of(call, npc);
    const bool had_one = !conversation.otherwise.empty();
    conversation.otherwise = std::move(draft.record.actions);
    Reply reply =
        Reply::ok(fmt::format("The default of {} is now {}", describe_npc(call.scene, npc),
                              describe_default(conversation.otherwise)));
    reply.append(std::move(draft.notes));
    Outcome outcome = with_conversation(npc, std::move(conversation), std::move(reply));
    if (call.in_file() && had_one) {
        outcome.doubts = replaces_earlier_line("the default of NPC " + mark(npc));
    }
    return outcome;
}

template <List Which>
Outcome delete_exchange(const Call& call, NpcNumber npc) {
    Conversation conversation = conversation_of(call, npc);
    std::vector<Exchange>& list = conversation.*Which;
    const std::int64_t number = call.whole(1);
    if (number < 1 || number > std::ssize(list)) {
        return refused_for({fmt::format("NPC {} has no {} {}", mark(npc), noun_of(Which),
                                        quote(std::to_string(number))),
                            fmt::format("It has {}", mark(list.size()))});
    }
    const auto deleted = list.begin() + static_cast<std::ptrdiff_t>(number - 1);
    Reply reply = Reply::ok(fmt::format("Deleted {} {}: {}", noun_of(Which), mark(number),
                                        describe_exchange(*deleted)));
    list.erase(deleted);
    return with_conversation(npc, std::move(conversation), std::move(reply));
}

template <List Which>
Outcome show_exchanges(const Call& call, NpcNumber npc) {
    const Conversation conversation = conversation_of(call, npc);
    const bool menu = Which == &Conversation::menu;
    Reply reply = Reply::ok(fmt::format("The {} of {}{}", menu ? "menu" : "cases",
                                        describe_npc(call.scene, npc),
                                        (conversation.*Which).empty() ? ": none" : ""));
    for (const Exchange& exchange : conversation.*Which) {
        reply.add(fmt::format("  {}: {}", reply.lines.size(), describe_exchange(exchange)));
    }
    if (!menu) {
        reply.add("Its default is " + describe_default(conversation.otherwise));
    }
    return reply;
}

} // namespace

std::string lines_of(Entry<kinds::Conversations> entry) {
    const auto& [npc, conversation, scene] = entry;
    std::string text;
    for (const Exchange& exchange : conversation.cases) {
        text += fmt::format("interact {} add {}\n", number(npc),
                            exchange_words(exchange, quoted_for_file));
    }
    for (const Exchange& offer : conversation.menu) {
        text +=
            fmt::format("menu {} add {}\n", number(npc), exchange_words(offer, quoted_for_file));
    }
    if (!conversation.otherwise.empty()) {
        text += fmt::format(
            "interact {} default {}\n", number(npc),
            exchange_words(Exchange{.actions = conversation.otherwise}, quoted_for_file));
    }
    return text;
}

Commands conversation_commands() {
    const std::vector<OptionSyntax> options = syntax_of(exchange_options());
    const ValueSyntax number{Takes::whole, "<n>"};
    return {
        last_in_scenes(
            {.syntax = {{"interact", who_argument(), "add"}, {options.begin(), options.end() - 1}},
             .help = "Add a case for when a player talks to it. The first that holds runs its "
                     "actions in order",
             .example = "interact guard add if \"gold < 1\" say \"No coin, no entry.\" emote shake",
             .run = on_each(add_exchange<&Conversation::cases>, "Added the case to")}),
        last_in_scenes({.syntax = {{"interact", who_argument(), "default"},
                                   {options.begin(), options.end() - 2}},
                        .help = "Set the actions for when no case and no menu entry holds",
                        .example = "interact guard default say \"Move along.\"",
                        .run = on_each(set_default, "Set the default of")}),
        {.syntax = {{"interact", who_argument(), maybe("show")}},
         .help = "List its cases and its default",
         .example = "interact guard",
         .run = show_each(show_exchanges<&Conversation::cases>)},
        {.syntax = {{"interact", who_argument(), "delete", number}},
         .help = "Delete a case",
         .example = "interact guard delete 1",
         .run = on_each(delete_exchange<&Conversation::cases>, "Deleted that case of")},
        last_in_scenes(
            {.syntax = {{"menu", who_argument(), "add", ValueSyntax{Takes::text, "\"<label>\""}},
                        options},
             .help = "Add an entry that players can pick when no case holds",
             .example = "menu guard add \"Any work?\" say \"Find the flour.\" quest flour start",
             .run = on_each(add_exchange<&Conversation::menu>, "Added the menu entry to")}),
        {.syntax = {{"menu", who_argument(), maybe("show")}},
         .help = "List its menu",
         .example = "menu guard",
         .run = show_each(show_exchanges<&Conversation::menu>)},
        {.syntax = {{"menu", who_argument(), "delete", number}},
         .help = "Delete an entry",
         .example = "menu guard delete 1",
         .run = on_each(delete_exchange<&Conversation::menu>, "Deleted that menu entry of")},
    };
}

} // namespace troupe::commands
