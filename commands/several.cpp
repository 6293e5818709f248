#include "commands/several.hpp"

#include "commands/reply/names.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

Reply refused_for_all(const Call& call, NpcNumber npc, const Reply& error) {
    // A line that was not understood is no fault of the NPC that came first.
    if (call.parsed.error) {
        return error;
    }
    return Reply::error(sentences(
        "Nothing was changed, because of " + describe_npc(call.scene, npc), error.lines.front()));
}

/// In chat, the first line of `own` only says what was done.
void add_remarks(Reply& all, const Reply& own, Origin origin) {
    constexpr std::size_t most_lines = 6;
    if (origin == Origin::file && own.kind == Reply::Kind::ok) {
        return;
    }
    all.kind = std::max(all.kind, own.kind);
    for (std::size_t index = origin == Origin::chat ? 1 : 0; index < own.lines.size(); ++index) {
        if (all.lines.size() < most_lines && std::ranges::count(all.lines, own.lines[index]) == 0) {
            all.add(own.lines[index]);
        }
    }
}

} // namespace

std::string done_to(const Scene& scene, std::string_view done, const NpcList& npcs) {
    Words names;
    for (const NpcNumber npc : npcs) {
        names.push_back(lasting_name(scene.cast, npc));
    }
    return fmt::format("{} {}: {}", done, count(npcs.size(), "NPC"), list_of(names));
}

Outcome for_each_npc(const Call& call, const NpcList& npcs, std::string_view done,
                     const std::function<Outcome(const Call&, NpcNumber)>& verb) {
    if (npcs.size() == 1) {
        return verb(call, npcs.front());
    }
    // In a file such a line has waited for all the others, and so has nothing to put off.
    Call last = call;
    last.attempt = Attempt::last;
    Outcome all = call.in_file() ? Reply{} : Reply::ok(done_to(call.scene, done, npcs));
    for (const NpcNumber npc : npcs) {
        Outcome own = verb(last, npc);
        if (own.reply.kind == Reply::Kind::error) {
            return refused_for_all(call, npc, own.reply);
        }
        add_remarks(all.reply, own.reply, call.origin);
        add_remarks(all.doubts, own.doubts, Origin::file);
        all.change.add(std::move(own.change));
    }
    return all;
}

Handler on_npcs(std::function<Outcome(const Call&, const NpcList&)> verb, std::size_t argument) {
    return [verb = std::move(verb), argument](const Call& call) -> Outcome {
        const auto found = find_npcs(call, call.argument(argument));
        if (found.id && found.id->empty()) {
            return refused_for({"There are no NPCs", mark("/npc spawn") + " makes one"});
        }
        return found.id ? verb(call, *found.id) : found.refusal();
    };
}

Handler on_each(NpcVerb verb, std::string_view done, std::size_t argument) {
    return on_npcs(
        [verb, done](const Call& call, const NpcList& npcs) {
            return for_each_npc(call, npcs, done, verb);
        },
        argument);
}

Handler show_each(NpcVerb verb) {
    return on_npcs([verb](const Call& call, const NpcList& npcs) -> Outcome {
        if (npcs.size() == 1 || call.in_file()) {
            return verb(call, npcs.front());
        }
        // The listing outlives the call, and may outlive some of the NPCs.
        return first_page(call, [verb, npcs, caller = call.caller, parsed = call.parsed,
                                 &stage = call.stage, &pager = call.pager](Page& page) {
            const Call again{caller,         parsed, Origin::chat, stage.scene(),
                             stage.limits(), stage,  pager};
            for (const NpcNumber npc : npcs) {
                if (stage.scene().cast.contains(npc)) {
                    page.add_section([&] { return verb(again, npc).reply; });
                }
            }
        });
    });
}

} // namespace troupe::commands
