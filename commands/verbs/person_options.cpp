#include "commands/verbs/npc_options.hpp"
#include "commands/verbs/references.hpp"

#include "routines/spelling.hpp"

namespace troupe::commands {
namespace {

using Draft = NpcDraft;
using routines::Person;
using routines::relation_words;

bool is_word(const Value& value, std::string_view keyword) {
    return value == Value{Keyword{keyword}};
}

/// In a file it notes the option for when all has been read, and is then true.
bool is_put_off(Draft& draft, const Call& call, std::string_view option, const Value& value) {
    if (call.may_put_off()) {
        draft.options_for_last += fmt::format(" {} {}", option, words_of(value));
    }
    return call.may_put_off();
}

Verdict set_place(std::string& place, const Value& value, const Call& call) {
    Verdict objection = is_keyword(value) ? Verdict{} : check_place(call, text_or_empty(value));
    if (!objection) {
        place = text_or_empty(value);
    }
    return objection;
}

Verdict set_home(Draft& draft, const Value& value, const Call& call) {
    return is_put_off(draft, call, "home", value)
               ? Verdict{}
               : set_place(draft.person.household.home, value, call);
}

Verdict set_job(Draft& draft, const Value& value, const Call& call) {
    if (is_put_off(draft, call, "job", value)) {
        return {};
    }
    Verdict objection = set_place(draft.person.household.job, value, call);
    draft.person.jobless = objection ? draft.person.jobless : is_word(value, "none");
    return objection;
}

Verdict set_relation(Draft& draft, const Value& value, const Call& /*call*/) {
    draft.person.relation = static_cast<routines::Relation>(
        std::ranges::find(relation_words, std::get<Keyword>(value).word) - relation_words.begin());
    return {};
}

Verdict set_spouse(Draft& draft, const Value& value, const Call& call) {
    if (is_put_off(draft, call, "spouse", value)) {
        return {};
    }
    const auto found = is_word(value, "none") ? Found<routes::NpcNumber>{} : find_npc(call, value);
    if (!found.objection.fault.empty() && !found.id) {
        return found.objection;
    }
    if (found.id && found.id == draft.number) {
        return Objection{
            fmt::format("NPC {} cannot be its own {}", mark(*found.id), quote("spouse"))};
    }
    draft.person.spouse = found.id;
    return {};
}

Verdict set_stat(Draft& draft, const Value& value, const Call& /*call*/) {
    constexpr std::size_t most_stats = 100;
    const auto& words = std::get<Words>(value);
    const auto number = routines::number_in(words.back());
    auto& stats = draft.person.stats;
    if (!number) {
        return Objection{fmt::format("The value {} for the stat {} is not a number",
                                     quote(words.back()), mark(words.front()))};
    }
    if (stats.size() == most_stats && !stats.contains(words.front())) {
        return Objection{fmt::format("An NPC can have {}", count(most_stats, "stat"))};
    }
    *number != 0 ? void(stats[words.front()] = *number) : void(stats.erase(words.front()));
    return {};
}

/// Marriage goes both ways, as far as the other is free.
void store_spouses(const Call& call, routes::NpcNumber npc, const Person& before,
                   const Person& after, Change& change) {
    const auto& people = call.scene.town.people;
    if (Person former = routines::record_in(people, before.spouse.value_or(npc));
        before.spouse && former.spouse == npc) {
        former.spouse.reset();
        change.people.push_back({*before.spouse, unless_plain(std::move(former))});
    }
    if (Person other = routines::record_in(people, after.spouse.value_or(npc));
        after.spouse && !other.spouse) {
        other.spouse = npc;
        change.people.push_back({*after.spouse, std::move(other)});
    }
}

} // namespace

Options<NpcDraft> person_options() {
    return {
        {{"home",
          {Kind::name, "<place>", {"any"}},
          "Where its habits have it live. With any, it is given one"},
         set_home},
        {{"job",
          {Kind::name, "<place>", {"none", "any"}},
          "Where its habits have it work. With any, it is given one"},
         set_job},
        {{"relation",
          {.kind = Kind::keyword, .keywords = {relation_words.begin(), relation_words.end()}},
          "What it is to the players, which decides the home or the job that it is given"},
         set_relation},
        {{"spouse", npc_argument({"none"}), "Its partner, whose home it is given"}, set_spouse},
        {{"stat",
          {Kind::assignment, "<name> <n>"},
          "A number for its habits to read; 0 unless given"},
         set_stat},
    };
}

std::string person_words(const Person& person) {
    const auto option = [](std::string_view name, std::string_view value) {
        return value.empty() ? "" : fmt::format(" {} {}", name, value);
    };
    const auto relation = static_cast<std::size_t>(person.relation);
    return (option("home", person.household.home) +
            option("job", person.jobless ? "none" : person.household.job) +
            option("relation", relation > 0 ? relation_words.at(relation) : "") +
            option("spouse", person.spouse ? std::to_string(routes::number(*person.spouse)) : ""))
        .erase(0, 1);
}

void store_person(const Call& call, const NpcDraft& draft, Change& change) {
    const routes::NpcNumber npc = *draft.number;
    const Person& before = routines::record_in(call.scene.town.people, npc);
    const Person& after = draft.person;
    if (after == before) {
        return;
    }
    change.people.push_back({npc, unless_plain(after)});
    if (after.spouse != before.spouse && !call.in_file()) {
        store_spouses(call, npc, before, after, change);
    }
    // What it was given may no longer be right for it.
    routines::Household given = routines::record_in(call.scene.story.households, npc);
    if (after.relation != before.relation || (after.spouse && after.spouse != before.spouse)) {
        given = {"", after.relation != before.relation ? "" : given.job};
        change.households.push_back({npc, unless_plain(std::move(given))});
    }
}

} // namespace troupe::commands
