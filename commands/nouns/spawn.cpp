#include "commands/nouns/marks.hpp"
#include "commands/nouns/npc.hpp"
#include "commands/references.hpp"
#include "commands/reply/names.hpp"
#include "commands/symbols.hpp"

namespace troupe::commands {
namespace {

/// Reads the options, and chooses a mark where they give none.
Verdict read_spawn(const Call& call, NpcDraft& draft) {
    draft.record.numbers_keys = has_option(call, spawn_options(), "count");
    if (Verdict objection = apply_options(spawn_options(), draft, call)) {
        const auto& error = call.parsed.error;
        if (error && error->kind == ParseError::Kind::unknown_option &&
            call.parsed.options.empty()) {
            objection->advice =
                sentences(fmt::format("To call it that, write {} before the word", mark("name")),
                          objection->advice);
        }
        return objection;
    }
    if (draft.gave("count") && call.in_file()) {
        return Objection{fmt::format("A scene file cannot use {}", quote("count")),
                         "Give each NPC a line with a position of its own"};
    }
    if (!intent_of(draft).placed) {
        return place_ahead(draft, call);
    }
    if (draft.where && !draft.where->yaw && !draft.gave("yaw")) {
        // It is `there`, and faces the caller as one who is put in front of them does.
        draft.record.mark.yaw = to_thousandths(normal_yaw(call.caller.placement->yaw + 180));
    }
    return {};
}

/// All that an admin has given the one, beside what options can say, goes to the other too.
void copy_belongings(const Scene& scene, NpcNumber from, NpcNumber to, Change& change) {
    kinds::for_each([&]<class Kind>(Kind) {
        if constexpr (!Kind::belonging.empty() && Kind::section == kinds::Section::behaviour) {
            auto record = routines::record_in(Kind::table(scene), from);
            Kind::drop_story(record);
            if (auto kept = stage::unless_plain(std::move(record))) {
                change.put<Kind>(to, std::move(kept));
            }
        }
    });
}

/// The first key that is free after `stem` and `last`, to which it counts up.
std::string next_key(const routes::Cast& cast, const std::string& stem, std::size_t& last) {
    while (!stem.empty()) {
        if (std::string key = stem + std::to_string(++last); !cast.with_key(key)) {
            return key;
        }
    }
    return {};
}

Outcome spawn_several(const Call& call, NpcDraft draft, const std::vector<Vector>& marks) {
    const routes::Cast& cast = call.scene.cast;
    const std::string stem = draft.record.key;
    std::uint32_t id = number(draft.record.id.value_or(cast.lowest_free_number()));
    std::size_t last_key = 0;
    Change change;
    Words names;
    for (const Vector position : marks) {
        while (cast.contains(NpcNumber{id})) {
            ++id;
        }
        draft.record.id = NpcNumber{id++};
        draft.record.key = next_key(cast, stem, last_key);
        if (draft.record.key.size() > longest_text) {
            return refused_for({fmt::format("The key {} is too long to be numbered", quote(stem)),
                                fmt::format("The limit is {} bytes", mark(longest_text))});
        }
        take_mark(draft, position);
        store_npc(call, draft, change);
        if (names.empty() || cast.has_group(draft.record.key)) {
            note_hidden_groups(call, draft);
        }
        names.push_back(stem.empty() ? std::to_string(id - 1) : draft.record.key);
    }
    Reply reply =
        Reply::ok(fmt::format("Spawned {}: {}", count(names.size(), "NPC"), list_of(names)));
    reply.append(std::move(draft.notes));
    return {std::move(reply), std::move(change)};
}

/// For a typed line. With `stays_put`, one NPC takes a mark that has no name whoever stands there.
Outcome bring_on(const Call& call, NpcDraft draft, bool stays_put) {
    const std::size_t wanted = draft.record.count;
    if (const auto excess =
            stage::too_many_npcs(call.scene.cast.size() + wanted, call.limits.settings)) {
        return Reply::error(*excess);
    }
    if (const Verdict objection =
            wanted > 1 ? check_fits_several(draft, {"id", "spouse"}) : Verdict{}) {
        return refused_for(*objection);
    }
    if (!stays_put || draft.where || draft.gave("count")) {
        const auto [marks, objection] = find_marks(call, draft, {}, wanted);
        if (!marks) {
            return refused_for(objection);
        }
        if (draft.gave("count")) {
            return spawn_several(call, std::move(draft), *marks);
        }
        take_mark(draft, marks->front());
    }
    draft.record.id = draft.record.id.value_or(call.scene.cast.lowest_free_number());
    return conclude(call, {}, "Spawned", std::move(draft));
}

Outcome spawn(const Call& call) {
    const routes::Cast& cast = call.scene.cast;
    if (const auto excess = stage::too_many_npcs(cast.size() + 1, call.limits.settings)) {
        return Reply::error(*excess);
    }
    NpcDraft draft;
    const Verdict objection = read_spawn(call, draft);
    if (!call.in_file()) {
        return objection ? refused_for(*objection) : bring_on(call, std::move(draft), true);
    }
    if (!objection && !draft.record.id && call.may_wait()) {
        // Numbers that lines further down ask for must not be given away.
        return Outcome::waiting_for(end_of_file);
    }
    draft.record.id = draft.record.id.value_or(cast.lowest_free_number());
    take_mark(draft, draft.record.mark.position);
    // It goes on with as much of the NPC as was good, so that later lines are not blamed too.
    // It is told how many bodies all of it needs at its end.
    return conclude(call, objection ? refused_for(*objection) : Reply{}, "", std::move(draft));
}

Outcome copy_npc(const Call& call, NpcNumber original) {
    NpcDraft draft{
        {call.scene.cast.at(original), routines::record_in(call.scene.town.people, original)}};
    draft.record.key.clear();
    draft.record.spouse.reset();
    if (const Verdict objection = read_spawn(call, draft)) {
        return refused_for(*objection);
    }
    const bool is_placed = intent_of(draft).placed;
    Outcome outcome = bring_on(call, std::move(draft), is_placed);
    for (const auto& edit : outcome.change.of<kinds::Npcs>()) {
        copy_belongings(call.scene, original, edit.key, outcome.change);
    }
    return outcome;
}

} // namespace

Command spawn_command() {
    return {.syntax = {{"spawn"}, syntax_of(spawn_options())},
            .help = "Make an NPC in front of you",
            .example = "spawn key guard name \"Gate Guard\"",
            .run = spawn,
            .in_scenes = true};
}

Command copy_command() {
    return {.syntax = {{"copy", npc_argument()}, syntax_of(spawn_options())},
            .help = "Make a new NPC like that one, with its chatter, talk and routine",
            .example = "copy guard key sentry",
            .run = on_npc(copy_npc)};
}

} // namespace troupe::commands
