#include "commands/nouns/npc_options.hpp"
#include "commands/several.hpp"

#include "commands/nouns/nouns.hpp"
#include "commands/nouns/scene_text.hpp"
#include "commands/reply/names.hpp"
#include "routines/spelling.hpp"

namespace troupe::commands {
namespace {

using routines::Household;
using routines::Person;
using routines::relation_words;

/// In a file it notes the option for when all has been read, and is then true.
bool is_put_off(NpcDraft& draft, const Call& call, std::string_view option, const Value& value) {
    if (call.may_put_off()) {
        draft.record.options_for_last +=
            fmt::format(" {} {}", option, words_of(value, Takes::who, quoted_for_file));
    }
    return call.may_put_off();
}

template <std::string Household::*Member>
Verdict set_household(NpcDraft& draft, const Value& value, const Call& call) {
    constexpr bool is_job = Member == &Household::job;
    if (is_put_off(draft, call, is_job ? "job" : "home", value)) {
        return {};
    }
    if (Verdict objection = is_keyword(value) ? Verdict{} : check_place(call, words_of(value))) {
        return objection;
    }
    draft.record.jobless = is_job ? is_word(value, "none") : draft.record.jobless;
    return NpcField<&Person::household, Member>::set_member(draft, value, call);
}

Verdict set_relation(NpcDraft& draft, const Value& value, const Call& /*call*/) {
    draft.record.relation = chosen<routines::Relation>(value, relation_words);
    return {};
}

Verdict set_spouse(NpcDraft& draft, const Value& value, const Call& call) {
    if (is_put_off(draft, call, "spouse", value)) {
        return {};
    }
    const auto found = is_word(value, "none") ? Found<NpcNumber>{} : find_npc(call, value);
    if (!found.objection.fault.empty() && !found.id) {
        return found.objection;
    }
    if (found.id && found.id == draft.record.id) {
        return Objection{
            fmt::format("NPC {} cannot be its own {}", mark(*found.id), quote("spouse"))};
    }
    draft.record.spouse = found.id;
    return {};
}

Verdict set_stat(NpcDraft& draft, const Value& value, const Call& /*call*/) {
    constexpr std::size_t most_stats = 100;
    const auto& words = std::get<Words>(value);
    const auto number = routines::number_in(words.back());
    auto& stats = draft.record.stats;
    if (!number) {
        return Objection{fmt::format("The value {} for the stat {} is not a number",
                                     quote(words.back()), mark(words.front()))};
    }
    if (stats.size() == most_stats && !stats.contains(words.front())) {
        return Objection{fmt::format("An NPC can have {}", count(most_stats, "stat"))};
    }
    if (*number != 0) {
        stats[words.front()] = *number;
    } else {
        stats.erase(words.front());
    }
    return {};
}

/// Marriage goes both ways, as far as the other is free.
void store_spouses(const Call& call, NpcNumber npc, const Person& before, const Person& after,
                   Change& change) {
    const auto& people = call.scene.town.people;
    if (Person former = routines::record_in(people, before.spouse.value_or(npc));
        before.spouse && former.spouse == npc) {
        former.spouse.reset();
        change.put<kinds::People>(*before.spouse, stage::unless_plain(std::move(former)));
    }
    if (Person other = routines::record_in(people, after.spouse.value_or(npc));
        after.spouse && !other.spouse) {
        other.spouse = npc;
        change.put<kinds::People>(*after.spouse, std::move(other));
    }
}

/// Its options, and then each stat, as each takes a line of a scene.
Words person_words(const Person& person) {
    Words words{write_for_file(options_of(person_options(), NpcForm{{}, person}))};
    std::erase(words, "");
    for (const auto& [name, value] : person.stats) {
        words.push_back(fmt::format("stat {} {}", name, value));
    }
    return words;
}

const Options<Household>& household_options() {
    static const Options<Household> options{
        Field<Household, &Household::home>{"home", place_argument(),
                                           "The home that the story has given it"}
            .checked_by(check_place),
        Field<Household, &Household::job>{"job", place_argument(),
                                          "The job that the story has given it"}
            .checked_by(check_place)};
    return options;
}

Outcome life(const Call& call, NpcNumber npc) {
    Draft<Household> draft{routines::record_in(call.scene.story.households, npc)};
    if (const Verdict objection = apply_options(household_options(), draft, call)) {
        return refused_for(*objection);
    }
    const std::string who = describe_npc(call.scene, npc);
    if (call.parsed.options.empty()) {
        const auto* person = routines::find_in(call.scene.town.people, npc);
        return Reply::ok(
            sentences(fmt::format("{}: {}", who, describe_household(call.scene, npc)),
                      person != nullptr ? "Admins have set " + describe_person(*person) : ""));
    }
    return storing<kinds::Households>(npc, draft.record,
                                      Reply::ok("The story now gives that to " + who));
}

} // namespace

const Options<NpcForm>& person_options() {
    static const Options<NpcForm> options{
        NpcField<&Person::household, &Household::home>{
            "home",
            {Takes::name, "<place>", {"any"}},
            "Where its habits have it live. With any, it is given one"}
            .set_by(set_household<&Household::home>),
        {{"job",
          {Takes::name, "<place>", {"none", "any"}},
          "Where its habits have it work. With any, it is given one"},
         set_household<&Household::job>,
         [](const Person& person) {
             const std::string& job = person.household.job;
             return person.jobless ? Keyword{"none"} : job.empty() ? Written{} : job;
         }},
        {{"relation", one_of(relation_words),
          "What it is to the players, which decides the home or the job that it is given"},
         set_relation,
         [](const Person& person) {
             const auto relation = static_cast<std::size_t>(person.relation);
             return relation > 0 ? Keyword{relation_words.at(relation)} : Written{};
         }},
        NpcField<&Person::spouse>{"spouse", npc_argument({"none"}),
                                  "Its partner, whose home it is given"}
            .set_by(set_spouse),
        {{"stat",
          {Takes::assignment, "<name> <n>"},
          "A number for its habits to read; 0 unless given"},
         set_stat},
    };
    return options;
}

void store_person(const Call& call, const NpcForm& form, Change& change) {
    const NpcNumber npc = *form.id;
    const Person& before = routines::record_in(call.scene.town.people, npc);
    const Person& after = form.person();
    if (after == before) {
        return;
    }
    change.put<kinds::People>(npc, stage::unless_plain(after));
    if (after.spouse != before.spouse && !call.in_file()) {
        store_spouses(call, npc, before, after, change);
    }
    // What it was given may no longer be right for it.
    routines::Household given = routines::record_in(call.scene.story.households, npc);
    if (after.relation != before.relation || (after.spouse && after.spouse != before.spouse)) {
        given = {"", after.relation != before.relation ? "" : given.job};
        change.put<kinds::Households>(npc, stage::unless_plain(std::move(given)));
    }
}

std::string describe_person(const Person& person) {
    return mark(words_of(person_words(person)));
}

std::string describe_household(const Scene& scene, NpcNumber npc) {
    const auto [home, job] = household_of(npc, scene.town, scene.story);
    return fmt::format("{}, and {}", home.empty() ? "it has no home" : "its home is " + mark(home),
                       job.empty() ? "it has no job" : "its job is " + mark(job));
}

std::string lines_of(Entry<kinds::People> entry) {
    std::string text;
    for (const std::string& words : person_words(entry.record)) {
        text += fmt::format("edit {} {}\n", number(entry.key), words);
    }
    return text;
}

std::string lines_of(Entry<kinds::Households> entry) {
    const auto& [home, job] = entry.record;
    const auto& places = entry.scene.town.places;
    const std::string words = (places.contains(home) ? " home " + home : "") +
                              (places.contains(job) ? " job " + job : "");
    return words.empty()
               ? ""
               : fmt::format("life {}{}\n", lasting_name(entry.scene.cast, entry.key), words);
}

Commands life_commands() {
    return {last_in_scenes(
        {.syntax = {{"life", who_argument()}, syntax_of(household_options())},
         .help = "Show an NPC's home, job and stats. Scenes use its options for what was given out",
         .example = "life guard",
         .run = [](const Call& call) {
             const bool shows = call.is_bare();
             return (shows ? show_each(life) : on_each(life, "The story now gives that to"))(call);
         }})};
}

} // namespace troupe::commands
