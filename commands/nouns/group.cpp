#include "commands/nouns/npc.hpp"
#include "commands/nouns/npc_options.hpp"
#include "commands/references.hpp"
#include "commands/reply/names.hpp"

namespace troupe::commands {
namespace {

/// In the order of `routes::Formation`.
constexpr std::array<std::string_view, 4> formation_words{"fan", "line", "column", "wedge"};

Verdict join_group(NpcDraft& draft, const Value& value, const Call& /*call*/) {
    // With these, an NPC still fits on one line of a scene.
    constexpr std::size_t most_groups = 32;
    constexpr std::size_t longest_word = 48;
    const auto& word = std::get<std::string>(value);
    Words& groups = draft.record.groups;
    if (std::ranges::binary_search(groups, word)) {
        return {};
    }
    if (word.size() > longest_word) {
        return Objection{fmt::format("The group {} is too long", quote(word)),
                         fmt::format("The limit is {} bytes", mark(longest_word))};
    }
    if (groups.size() == most_groups) {
        return Objection{fmt::format("An NPC can be in {}", count(most_groups, "group")),
                         fmt::format("Take it out of one with {}", mark("ungroup <word>"))};
    }
    groups.insert(std::ranges::lower_bound(groups, word), word);
    return {};
}

/// It need not be in it, so that `edit all ungroup squad` ends the group.
Verdict leave_group(NpcDraft& draft, const Value& value, const Call& call) {
    const auto& word = std::get<std::string>(value);
    if (std::erase(draft.record.groups, word) > 0 || call.scene.cast.has_group(word)) {
        return {};
    }
    return Objection{fmt::format("There is no group {}", quote(word)),
                     call.in_file() ? "" : mark("/npc group") + " lists them"};
}

Verdict set_formation(NpcDraft& draft, const Value& value, const Call& /*call*/) {
    draft.record.formation = chosen<routes::Formation>(value, formation_words);
    return {};
}

std::string describe_group(const Scene& scene, const std::string& group) {
    Words members;
    for (const NpcNumber npc : scene.cast.in_group(group)) {
        members.push_back(lasting_name(scene.cast, npc));
    }
    return sentences(fmt::format("Group {} has {}: {}", mark(group), count(members.size(), "NPC"),
                                 list_of(members)),
                     scene.cast.with_key(group) ? "A key hides it" : "");
}

Outcome list_groups(const Call& call) {
    const auto listing = [&scene = call.scene](Page& page) {
        std::string_view previous;
        for (const auto& entry : scene.cast.groups()) {
            if (std::exchange(previous, entry.first) != entry.first) {
                page.add([&] { return describe_group(scene, entry.first); });
            }
        }
    };
    return first_page(
        call, listing,
        sentences("There are no groups", mark("/npc edit <who> group <word>") + " makes one"));
}

} // namespace

const Options<NpcForm>& group_options() {
    static const Options<NpcForm> options{
        {{"group", {Takes::name, "<word>"}, "Put it in a group, which names all who are in it"},
         join_group},
        {{"ungroup", {Takes::name, "<word>"}, "Take it out of a group"}, leave_group},
        {{"formation", one_of(formation_words), "How its followers keep station; fan unless given"},
         set_formation,
         [](const routes::Npc& npc) {
             const auto formation = static_cast<std::size_t>(npc.formation);
             return formation > 0 ? Keyword{formation_words.at(formation)} : Written{};
         }},
    };
    return options;
}

void note_hidden_groups(const Call& call, NpcDraft& draft) {
    const routes::Cast& cast = call.scene.cast;
    const routes::Npc& npc = draft.record;
    std::set<std::string> hidden;
    if (draft.gave("key") &&
        (cast.has_group(npc.key) || std::ranges::binary_search(npc.groups, npc.key))) {
        hidden.insert(npc.key);
    }
    for (const std::string& group : draft.gave("group") ? npc.groups : Words{}) {
        const auto owner = cast.with_key(group);
        if (group == npc.key || (owner && owner != draft.record.id)) {
            hidden.insert(group);
        }
    }
    for (const std::string& word : hidden) {
        draft.notes.append(Reply::warning(sentences(
            fmt::format("The key {0} hides the group {0}, and names only its own NPC", mark(word)),
            "Choose another word for one of them")));
    }
}

Commands group_commands() {
    return {{.syntax = {{"group"}},
             .help = "List the groups, which the option group of spawn and edit makes",
             .example = "group",
             .run = list_groups}};
}

} // namespace troupe::commands
