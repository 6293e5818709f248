#include "commands/nouns/trigger.hpp"

#include "commands/nouns/nouns.hpp"
#include "commands/nouns/scene_text.hpp"
#include "commands/nouns/shared_options.hpp"
#include "commands/nouns/steps.hpp"
#include "commands/reply/doubts.hpp"
#include "stage/scene/mentions.hpp"
#include "stage/stage.hpp"
#include "stage/wording/phrases.hpp"

namespace troupe::commands {

namespace {

using routines::Event;
using routines::Trigger;
using routines::TriggerId;
using Rate = Trigger::Rate;

constexpr double highest_trigger_id = 1'000'000;

struct EventSyntax {
    const char* word;
    std::vector<ValueSyntax> arguments;
    std::string_view help;
    std::string_view example;
};

/// In the order of `Event::Kind`.
const std::vector<EventSyntax>& event_syntax() {
    static const std::vector<EventSyntax> all{
        {"enter",
         {{Takes::name, "<place>"}},
         "Do an action when a player comes within a place's radius",
         "on enter inn once each do say guard Welcome, {player}."},
        {"leave",
         {{Takes::name, "<place>"}},
         "The same when a player goes out of it",
         "on leave inn do say guard Come again."},
        {"near",
         {who_argument(), units_syntax("<radius>")},
         "The same when a player comes that near an NPC, in sight",
         "on near guard 200 every 30s do shout this Halt!"},
        {"hear",
         {who_argument(), {Takes::text, "\"<words>\""}},
         "The same when an NPC hears a player say any of those words, with commas between them",
         "on hear guard \"hello, good day\" do emote this wave"},
        {"hurt",
         {who_argument()},
         "The same when a player strikes an NPC",
         "on hurt guard do follow this player"},
        {"cue",
         {{Takes::name, "<cue>"}},
         "The same when the cue is raised",
         "on cue alarm do goto guard inn run"},
        {"time",
         {{Takes::hour, "<hour>"}},
         "The same when the clock flows over that hour",
         "on time 22 do narrate The gates close."},
        {"timer",
         {{.kind = Takes::duration, .label = "<time>", .least = 50, .most = longest_wait}},
         "The same again and again, after that much real time",
         "on timer 2m-5m do emote guard shake"},
        {"join",
         {},
         "The same when a player enters the game",
         "on join do whisper guard player Welcome."}};
    return all;
}

Event event_in(Event::Kind kind, const std::vector<Value>& arguments) {
    Event event{kind};
    for (const Value& value : arguments) {
        if (const auto* who = std::get_if<Words>(&value)) {
            event.who = *who;
        } else if (const auto* amount = std::get_if<std::int64_t>(&value)) {
            event.amount = *amount;
        } else if (const auto* interval = std::get_if<TimeRange>(&value)) {
            event.interval = *interval;
        } else {
            event.word = std::get<std::string>(value);
        }
    }
    return event;
}

std::string event_words(const Event& event, Quoting quoted) {
    const EventSyntax& syntax = event_syntax().at(static_cast<std::size_t>(event.kind));
    std::string text = syntax.word;
    for (const ValueSyntax& argument : syntax.arguments) {
        const Takes takes = argument.kind;
        text += ' ';
        if (takes == Takes::hour) {
            text += hour_words(routines::GameTime{event.amount});
        } else if (takes == Takes::duration) {
            text += time_words(event.interval);
        } else if (takes == Takes::whole) {
            text += std::to_string(event.amount);
        } else {
            text += words_of(takes == Takes::who ? Value{event.who} : event.word, takes, quoted);
        }
    }
    return text;
}

/// All that follows the event.
std::string reaction_words(const Trigger& trigger, Quoting quoted) {
    constexpr std::array rates{"", "once ", "once each "};
    return fmt::format("{}{}{}do {}", rates.at(static_cast<std::size_t>(trigger.rate)),
                       trigger.rest == TimeRange{} ? "" : "every " + time_words(trigger.rest) + ' ',
                       trigger.condition.empty() ? ""
                                                 : "if " + quoted(trigger.condition.text()) + ' ',
                       step_words(trigger.action, quoted));
}

std::string trigger_line(TriggerId id, const Trigger& trigger) {
    return fmt::format("on {} id {} {}", event_words(trigger.event, quoted_for_file), number(id),
                       reaction_words(trigger, quoted_for_file));
}

std::string describe_trigger(TriggerId id, const Trigger& trigger) {
    return fmt::format("Trigger {}: {}", mark(id), mark(trigger_words(trigger)));
}

struct TriggerForm : Trigger {
    std::optional<TriggerId> id;
};

template <Rate Chosen>
Verdict set_rate(Draft<TriggerForm>& draft, const Value& /*value*/, const Call& /*call*/) {
    draft.record.rate = std::max(draft.record.rate, Chosen);
    return {};
}

const Options<TriggerForm>& trigger_options() {
    static const Options<TriggerForm> options{
        {{"once", {}, "Fire only once in the story"}, set_rate<Rate::once>},
        {{"each", {}, "After once: once for each player"}, set_rate<Rate::once_each>},
        Field<TriggerForm, &Trigger::rest>{
            "every",
            {.kind = Takes::duration, .label = "<time>", .least = 0, .most = longest_wait},
            "Rest for that much real time after firing"},
        condition_option<TriggerForm>(),
        Field<TriggerForm, &TriggerForm::id>{
            "id",
            {.kind = Takes::whole, .label = "<n>", .least = 1, .most = highest_trigger_id},
            "Give it that id, or replace the one that has it"},
        {{"do", {}, "The rest of the line is the action"},
         [](Draft<TriggerForm>&, const Value&, const Call&) { return Verdict{}; }}};
    return options;
}

/// Makes it name the same NPCs wherever the caller looks, and whatever numbers they get.
Verdict fix_event(const Call& call, Event& event) {
    if (const auto self = std::ranges::find(event.who, "this"); self != event.who.end()) {
        const auto [npc, objection] = find_one(naming_of(call), {"this"});
        if (!npc) {
            return objection;
        }
        *self = std::to_string(number(*npc));
    }
    event.who = call.in_file() ? event.who : lasting_who(call.scene, event.who);
    return {};
}

/// Objects to what could never happen.
Verdict check_event(const Call& call, Draft<TriggerForm>& draft) {
    const Event& event = draft.record.event;
    draft.notes.append(note_missing(call, stage::missing_in(event, call.scene)));
    if (event.kind == Event::Kind::hear && stage::phrases_in(event.word).empty()) {
        return Objection{fmt::format("{} has no word to hear", quote(event.word))};
    }
    if (draft.record.rate == Rate::once_each &&
        (event.kind == Event::Kind::time || event.kind == Event::Kind::timer)) {
        return Objection{
            fmt::format("No player sets it off, so it cannot fire {}", mark("once each")),
            "Write " + mark("once")};
    }
    if (std::string cause = event.kind == Event::Kind::hurt ? call.limits.world.why_no_hurt() : "";
        !cause.empty()) {
        return unless_excused(Objection{.fault = std::move(cause), .host_lacks = true}, call,
                              draft.notes);
    }
    return event.kind == Event::Kind::cue ? stage::check_cue(event.word) : Verdict{};
}

TriggerId unused_trigger_id(const Call& call) {
    const auto& triggers = call.scene.town.triggers;
    std::uint32_t id = triggers.empty() ? 1 : number(triggers.rbegin()->first) + 1;
    if (!call.in_file()) {
        id = std::max(id, number(call.stage.triggers().highest_id()) + 1);
    }
    id = id > highest_trigger_id ? 1 : id;
    while (triggers.contains(TriggerId{id})) {
        ++id;
    }
    return TriggerId{id};
}

Outcome add_trigger(const Call& call, Event::Kind kind) {
    Draft<TriggerForm> draft{{{event_in(kind, call.parsed.arguments)}}};
    Trigger& trigger = draft.record;
    Verdict objection = apply_options(trigger_options(), draft, call);
    objection =
        objection ? objection
                  : read_step(call, call.parsed.tail, Holder::trigger, trigger.action, draft.notes);
    objection = objection ? objection : fix_event(call, trigger.event);
    objection = objection ? objection : check_event(call, draft);
    const TriggerId id = draft.record.id.value_or(unused_trigger_id(call));
    objection = objection ? objection : check_line(trigger_line(id, trigger));
    if (objection) {
        return refused_for(*objection);
    }
    for (const auto& [other, standing] : call.scene.town.triggers) {
        if (!draft.record.id && standing.does_as(trigger)) {
            return Reply::warning(
                fmt::format("Trigger {} does that already, so nothing was added", mark(other)));
        }
    }
    Outcome outcome =
        storing<kinds::Triggers>(id, trigger, Reply::ok(describe_trigger(id, trigger)));
    outcome.reply.append(std::move(draft.notes));
    if (const Trigger* replaced = routines::find_in(call.scene.town.triggers, id);
        replaced != nullptr && !replaced->does_as(trigger)) {
        for (const routines::Recollection& firing : call.scene.story.memories.firings_of({id})) {
            outcome.change.put<kinds::Memories>(firing);
        }
    }
    if (call.in_file() && call.scene.town.triggers.contains(id)) {
        outcome.doubts = replaces_earlier_line("trigger " + mark(id));
    }
    return outcome;
}

Outcome switch_trigger(const Call& call) {
    const auto id = static_cast<TriggerId>(call.whole(1));
    if (const Verdict objection = check_trigger(call, id)) {
        return refused_for(*objection);
    }
    Trigger trigger = call.scene.town.triggers.at(id);
    trigger.enabled = is_word(call.argument(0), "enable");
    return storing<kinds::Triggers>(
        id, trigger,
        Reply::ok(fmt::format("Trigger {} is {}d", mark(id), words_of(call.argument(0)))));
}

Outcome delete_trigger(const Call& call) {
    const auto id = static_cast<TriggerId>(call.whole(0));
    if (const Verdict objection = check_trigger(call, id)) {
        return refused_for(*objection);
    }
    return storing<kinds::Triggers>(
        id, std::nullopt,
        Reply::ok(fmt::format("Deleted trigger {}: {}", mark(id),
                              mark(trigger_words(call.scene.town.triggers.at(id))))));
}

Outcome list_triggers(const Call& call) {
    const auto listing = [&stage = call.stage](Page& page) {
        for (const auto& entry : stage.scene().town.triggers) {
            page.add([&] {
                const auto& [id, trigger] = entry;
                const bool is_spent = trigger.rate == Rate::once &&
                                      stage.scene().story.memories.contains({"", "", id});
                // Firings are counted since the load, and the story may be older.
                const auto firings = static_cast<std::size_t>(stage.triggers().firings_of(id));
                return fmt::format("{} ({}fired {}{})", describe_trigger(id, trigger),
                                   trigger.enabled ? "" : "disabled, ",
                                   is_spent && firings == 0 ? "earlier" : count(firings, "time"),
                                   is_spent ? ", and used up" : "");
            });
        }
    };
    return first_page(
        call, listing,
        sentences("There are no triggers", mark("/npc on <event> do <action>") + " makes one"));
}

} // namespace

std::string trigger_words(const Trigger& trigger) {
    return fmt::format("on {} {}", event_words(trigger.event, quoted_for_chat),
                       reaction_words(trigger, quoted_for_chat));
}

ValueSyntax trigger_argument() {
    return {.kind = Takes::whole, .label = "<trigger>", .least = 1, .most = highest_trigger_id};
}

Verdict check_trigger(const Call& call, TriggerId id) {
    if (call.scene.town.triggers.contains(id)) {
        return {};
    }
    return Objection{"There is no trigger " + mark(id),
                     call.in_file() ? "No line above defines it" : mark("/npc on") + " lists them"};
}

std::string lines_of(Entry<kinds::Triggers> entry) {
    return trigger_line(entry.key, entry.record) +
           (entry.record.enabled ? "\n" : fmt::format("\non disable {}\n", number(entry.key)));
}

Commands trigger_commands() {
    Commands commands;
    for (const auto& [word, arguments, help, example] : event_syntax()) {
        CommandSyntax syntax{{"on", word}, syntax_of(trigger_options()), "do <action>"};
        syntax.pattern.insert(syntax.pattern.end(), arguments.begin(), arguments.end());
        const auto run = [kind = static_cast<Event::Kind>(commands.size())](const Call& call) {
            return add_trigger(call, kind);
        };
        commands.push_back(last_in_scenes({std::move(syntax), help, example, run}));
    }
    return joined(
        {commands,
         Commands{{.syntax = {{"on"}},
                   .help = "List the triggers, with how often each has fired",
                   .example = "on",
                   .run = list_triggers},
                  last_in_scenes({.syntax = {{"on",
                                              ValueSyntax{.kind = Takes::keyword,
                                                          .keywords = {"disable", "enable"}},
                                              trigger_argument()}},
                                  .help = "Switch a trigger off, or on again",
                                  .example = "on disable 1",
                                  .run = switch_trigger}),
                  {.syntax = {{"on", "delete", trigger_argument()}},
                   .help = "Delete a trigger",
                   .example = "on delete 1",
                   .run = delete_trigger}}});
}

} // namespace troupe::commands
