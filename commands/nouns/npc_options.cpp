#include "commands/nouns/npc_options.hpp"

#include "commands/checks.hpp"
#include "commands/nouns/scene_text.hpp"
#include "commands/positions.hpp"
#include "commands/references.hpp"

namespace troupe::commands {
namespace {

using routes::Duty;
using routes::Npc;

Verdict set_id(NpcDraft& draft, const Value& value, const Call& call) {
    const auto id = static_cast<NpcNumber>(std::get<std::int64_t>(value));
    if (call.scene.cast.contains(id)) {
        return Objection{
            fmt::format("There already is an NPC {}", mark(id)),
            fmt::format("The lowest free id is {}", mark(call.scene.cast.lowest_free_number()))};
    }
    draft.record.id = id;
    return {};
}

Verdict set_key(NpcDraft& draft, const Value& value, const Call& call) {
    const auto& word = std::get<std::string>(value);
    const auto owner = call.scene.cast.with_key(word);
    if (owner && owner != draft.record.id && !draft.record.numbers_keys) {
        return Objection{fmt::format("The key {} belongs to NPC {}", quote(word), mark(*owner)),
                         "Choose another word"};
    }
    draft.record.key = word;
    return {};
}

Verdict set_mark_here(NpcDraft& draft, const Value& /*value*/, const Call& call) {
    Verdict objection =
        take_callers_place(call, draft.notes, draft.record.mark.position, draft.record.mark.yaw);
    if (objection) {
        objection->fault += fmt::format(", so {} cannot be used", quote("here"));
    } else {
        draft.where.reset();
    }
    return objection;
}

/// An NPC does one thing at a time, so the new activity replaces any other.
Duty& for_new_activity(NpcDraft& draft) {
    draft.record.activity_for_later.clear();
    draft.record.assigned = true;
    return draft.record.duty = draft.record.duty.with_activity_of({});
}

/// Objects to what names nothing, unless a line further down may yet define it.
template <class Id>
Verdict leave_for_later(NpcDraft& draft, const Call& call, const Found<Id>& found,
                        std::string_view option, const Value& value) {
    if (!call.may_put_off() || found.symbol.empty()) {
        return found.objection;
    }
    for_new_activity(draft);
    draft.record.activity_for_later =
        fmt::format("{} {}", option, words_of(value, Takes::who, quoted_for_file));
    return {};
}

Verdict set_route(NpcDraft& draft, const Value& value, const Call& call) {
    if (is_keyword(value)) {
        draft.record.duty.route.reset();
        return {};
    }
    const auto found = find_route(call, value);
    if (!found.id) {
        return leave_for_later(draft, call, found, "route", value);
    }
    // A file may record the route further down, so it is checked when all has been read.
    if (const auto fault =
            call.in_file() ? std::nullopt : stage::too_short_to_walk(call.scene, *found.id)) {
        return Objection{
            *fault,
            fmt::format("Record the next with {}", mark_command("route {} add", number(*found.id))),
            true};
    }
    for_new_activity(draft).route = found.id;
    return {};
}

Verdict set_start(NpcDraft& draft, const Value& value, const Call& call) {
    const std::uint32_t start = static_cast<std::uint32_t>(std::get<std::int64_t>(value));
    if (const auto route = draft.record.duty.route; route && !call.in_file()) {
        if (const std::size_t size = call.scene.route(*route).waypoints.size(); start > size) {
            return Objection{
                fmt::format("Route {} has no waypoint {}", mark(*route), quote(words_of(value))),
                fmt::format("Its last is {}", mark(size))};
        }
        draft.record.assigned = true;
    }
    draft.record.duty.start = start;
    return {};
}

Verdict set_leader(NpcDraft& draft, const Value& value, const Call& call) {
    if (is_word(value, "none")) {
        draft.record.duty.leader.reset();
        return {};
    }
    const auto found = find_npc(call, value);
    if (!found.id || (call.may_put_off() && !found.symbol.empty())) {
        return leave_for_later(draft, call, found, "follow", value);
    }
    // A file's rings are looked for when all has been read.
    if (!call.in_file() && draft.record.id &&
        call.scene.cast.would_close_ring(*draft.record.id, *found.id)) {
        return Objection{fmt::format("NPC {} cannot follow {}: that would make a ring of followers",
                                     mark(*draft.record.id), quote(words_of(value))),
                         "One of them must lead", true};
    }
    for_new_activity(draft).leader = found.id;
    return {};
}

Verdict set_wander(NpcDraft& draft, const Value& value, const Call& call) {
    if (!is_keyword(value)) {
        for_new_activity(draft);
    }
    return NpcField<&Npc::duty, &Duty::wander_radius>::set_member(draft, value, call);
}

Options<NpcForm> appearance_options() {
    return {
        NpcField<&Npc::key>{
            "key", {Takes::name, "<word>"}, "A word that works in place of its number"}
            .set_by(set_key),
        NpcField<&Npc::name>{
            "name", {Takes::text, "<text>", {"none"}}, "The name under which it speaks"},
        NpcField<&Npc::model>{
            "model", {Takes::text, "<name>", {"none"}}, "One of the game's models"}
            .checked_by(check_model),
        NpcField<&Npc::speed>{"speed", speed_syntax(),
                              "How fast it goes. It walks unless told otherwise"},
    };
}

Options<NpcForm> mark_options() {
    const Options<NpcForm> position =
        at_and_there<NpcForm>(NpcField<&Npc::mark, &Placement::position>{
            "at", position_syntax(), "Put it there or at any <where>, and make that its mark"}
                                  .always_written());
    const Options<NpcForm> others{
        {{"here", {}, "Put it where you are, facing as you do, and make that its mark"},
         set_mark_here},
        NpcField<&Npc::mark, &Placement::yaw>{
            "yaw", {Takes::number, "<deg>"}, "The way that it faces at its mark"}
            .always_written(),
        NpcField<&Npc::pose>{"pose",
                             {Takes::name, "<emote>", {"none"}},
                             "An emote to hold while it stands at its mark"}
            .checked_by(check_emote),
    };
    return joined({position, others});
}

Options<NpcForm> behaviour_options() {
    return {
        NpcField<&Npc::duty, &Duty::route>{"route", route_argument({"none"}),
                                           "Walk this route, from the beginning"}
            .set_by(set_route),
        NpcField<&Npc::duty, &Duty::start>{
            "start",
            {.kind = Takes::whole, .label = "<wp>", .least = 1, .most = 100},
            "Begin its route at this waypoint"}
            .set_by(set_start),
        NpcField<&Npc::duty, &Duty::leader>{"follow", npc_argument({"none"}),
                                            "Keep behind that NPC, and take over when it leaves"}
            .set_by(set_leader),
        NpcField<&Npc::duty, &Duty::follow_distance>{"distance", units_syntax("<n>"),
                                                     "How far behind it follows; 64 unless given"},
        NpcField<&Npc::duty, &Duty::wander_radius>{
            "wander", units_syntax("<radius>", {"none"}),
            "Stroll and pause within that many units of its mark"}
            .set_by(set_wander),
        NpcField<&Npc::greet_radius>{
            "greet", units_syntax("<radius>", {"none"}),
            "Stop and face a player who comes that near, for up to 10 seconds"},
        NpcField<&Npc::enter>{"enter",
                              {Takes::name, "<cue>", {"none"}},
                              "Stay offstage until this cue, then appear at its mark"}
            .checked_by([](const Call&, const std::string& cue) { return stage::check_cue(cue); }),
        NpcField<&Npc::speech_range>{
            "range",
            {Takes::whole, "<n>", {"none"}, 0, farthest_speech},
            "How far its speech carries. 0 is the whole map, and none is the server's setting"},
        NpcField<&Npc::follows_routine>{"routine", on_or_off(),
                                        "With off, its rules and quest moves are ignored"},
        NpcField<&Npc::shows_calendar>{"calendar", on_or_off(),
                                       "With on, any player can read its calendar"},
    };
}

std::string write_chatter(NpcNumber npc, const routes::Chatter& chatter) {
    std::string text;
    for (const std::string& line : chatter.lines) {
        text += fmt::format("chatter {} add {}\n", number(npc), quoted_for_file(line));
    }
    if (chatter.every != routes::Chatter{}.every) {
        text += fmt::format("chatter {} every {}\n", number(npc), words_of(chatter.every));
    }
    return text;
}

} // namespace

const Options<NpcForm>& npc_options() {
    static const Options<NpcForm> options =
        joined({appearance_options(), mark_options(), behaviour_options(), group_options(),
                person_options()});
    return options;
}

const Options<NpcForm>& spawn_options() {
    static const Options<NpcForm> own{
        {{"id",
          {.kind = Takes::whole, .label = "<n>", .least = 1, .most = highest_npc_number},
          "Its number, in place of the lowest free one"},
         set_id},
        {{"count",
          {.kind = Takes::whole, .label = "<n>", .least = 1, .most = 1000},
          "Make that many, up to 1000, spread on the floor. Their keys are numbered"},
         NpcField<&NpcForm::count>::set_member}};
    static const Options<NpcForm> options = joined({own, npc_options()});
    return options;
}

WrittenOptions options_of(const Npc& npc) {
    WrittenOptions written = options_of(npc_options(), NpcForm{npc});
    for (const std::string& group : npc.groups) {
        written.push_back({&group_options().front().syntax, group});
    }
    return written;
}

routes::Intent intent_of(const NpcDraft& draft) {
    return {.placed = draft.gave("at") || draft.gave("here"),
            .turned = draft.gave("yaw"),
            .posed = draft.gave("pose"),
            .assigned = draft.record.assigned};
}

Verdict check_fits_several(const NpcDraft& draft, std::initializer_list<std::string_view> options) {
    for (const std::string_view option : options) {
        if (draft.gave(option)) {
            return Objection{fmt::format("Several NPCs cannot have the same {}", quote(option)),
                             "Give it to one at a time"};
        }
    }
    return {};
}

void store_npc(const Call& call, const NpcDraft& draft, Change& change) {
    store_person(call, draft.record, change);
    change.put<kinds::Npcs>(*draft.record.id, draft.record.npc());
    change.hints.intent = intent_of(draft);
}

Outcome conclude(const Call& call, Reply reply, std::string_view verb, NpcDraft draft) {
    Outcome outcome = std::move(reply);
    if (!call.in_file()) {
        note_hidden_groups(call, draft);
        outcome.reply.add(fmt::format("{} NPC {}: {}", verb, mark(*draft.record.id),
                                      write_for_reply(options_of(draft.record.npc()))));
        if (draft.record.person() != routines::Person{}) {
            outcome.reply.add("For its habits: " + describe_person(draft.record.person()));
        }
        if (!draft.record.enter.empty()) {
            draft.notes.add(
                fmt::format("It enters on {}", mark_command("signal {}", draft.record.enter)));
        }
    }
    outcome.reply.append(std::move(draft.notes));
    if (!draft.record.activity_for_later.empty()) {
        outcome.deferred_activity =
            fmt::format("edit {} {}", number(*draft.record.id), draft.record.activity_for_later);
    }
    if (!draft.record.options_for_last.empty()) {
        outcome.deferred_options =
            fmt::format("edit {}{}", number(*draft.record.id), draft.record.options_for_last);
    }
    store_npc(call, draft, outcome.change);
    return outcome;
}

std::string lines_of(Entry<kinds::Npcs> entry) {
    return fmt::format("spawn id {} {}\n{}", number(entry.key),
                       write_for_file(options_of(entry.record)),
                       write_chatter(entry.key, entry.record.chatter));
}

} // namespace troupe::commands
