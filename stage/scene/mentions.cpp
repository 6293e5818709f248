#include "stage/scene/mentions.hpp"

#include "base/match.hpp"
#include "stage/scene/names.hpp"

#include <set>

namespace troupe::stage {

namespace {

using Of = Mention::Of;

void mention_who(const Words& who, const MentionVisitor& visit) {
    for (const std::string& word : who) {
        if (word != "this" && word != "all") {
            visit({Of::npcs, word});
        }
    }
}

std::string what_is_named(const Mention& mention) {
    constexpr std::array nouns{"NPC", "NPC or place", "place", "script"};
    return fmt::format("{} {}", nouns.at(static_cast<std::size_t>(mention.of)),
                       quote(mention.word));
}

std::vector<std::string> all_missing_in(const auto& part, const Scene& scene) {
    std::vector<std::string> faults;
    for_each_mention(part, [&](const Mention& mention) {
        if (is_missing(mention, scene)) {
            faults.push_back("There is no " + what_is_named(mention));
        }
    });
    return faults;
}

/// Calls `visit` with each condition, action and event, and with what gives its record's name.
void for_each_part(const Scene& scene, const auto& visit) {
    kinds::for_each([&]<class Kind>(Kind) {
        for (const auto& entry : Kind::table(scene)) {
            const auto name = [&] { return describe_record<Kind>(entry.first); };
            Kind::mentions(entry.second, [&](const auto& part) { visit(part, name); });
        }
    });
}

Reply broken_among(const Scene& scene, const std::function<bool(std::string_view)>& counts) {
    constexpr std::size_t most_told = 5;
    std::set<std::string> found;
    Reply reply;
    for_each_part(scene, [&](const auto& part, const auto& name) {
        for_each_mention(part, [&](const Mention& mention) {
            if (counts(mention.word) && is_missing(mention, scene)) {
                std::string line =
                    fmt::format("There is no {}, which {} names", what_is_named(mention), name());
                if (found.insert(line).second && found.size() <= most_told) {
                    reply.append(Reply::warning(std::move(line)));
                }
            }
        });
    });
    if (found.size() > most_told) {
        reply.add(fmt::format("And {} like that", count(found.size() - most_told, "other")));
    }
    return reply;
}

/// The words that named something before the change, and may name nothing now.
std::set<std::string, std::less<>> words_given_up(const Change& change) {
    std::set<std::string, std::less<>> words;
    for (const auto& [npc, after, before, incidental] : change.of<kinds::Npcs>()) {
        if (before && (!after || after->key != before->key || after->name != before->name ||
                       after->groups != before->groups)) {
            words.insert({std::to_string(number(npc)), before->key, plain_name(before->name)});
            words.insert(before->groups.begin(), before->groups.end());
        }
    }
    words.merge(change.removed<kinds::Places>());
    words.merge(change.removed<kinds::Scripts>());
    return words;
}

bool is_personal(const routines::Variable& variable) {
    return variable.kind == routines::Variable::Kind::personal;
}

} // namespace

void for_each_mention(const routes::Action& action, const MentionVisitor& visit) {
    mention_who(action.who, visit);
    if (const auto* word = std::get_if<std::string>(&action.where);
        word != nullptr && !word->starts_with('@') && *word != "this") {
        visit({Of::npc_or_place, *word});
    }
    if ((action.name == "play" || action.name == "halt") && action.words.front() != "all") {
        visit({Of::script, action.words.front()});
    }
}

void for_each_mention(const routines::Event& event, const MentionVisitor& visit) {
    mention_who(event.who, visit);
    if (event.names_a_place()) {
        visit({Of::place, event.word});
    }
}

bool sets_a_variable(const routes::Action& action) {
    return action.name == "set" || action.name == "unset" || action.name == "add" ||
           action.name == "roll";
}

bool is_missing(const Mention& mention, const Scene& scene) {
    if (mention.of == Of::script) {
        return !scene.town.scripts.contains(mention.word);
    }
    const bool is_place =
        mention.of != Of::npcs && scene.town.places.contains(lower_case(mention.word));
    return !is_place && (mention.of == Of::place || npcs_called(scene.cast, mention.word).empty());
}

std::vector<std::string> missing_in(const routes::Action& action, const Scene& scene) {
    return all_missing_in(action, scene);
}

std::vector<std::string> missing_in(const routines::Event& event, const Scene& scene) {
    return all_missing_in(event, scene);
}

Reply broken_names(const Scene& scene) {
    return broken_among(scene, [](std::string_view) { return true; });
}

Reply names_broken_by(const Change& change, const Scene& scene) {
    // A load has been checked as a file.
    if (change.is_load()) {
        return {};
    }
    const auto words = words_given_up(change);
    return words.empty() ? Reply{} : broken_among(scene, [&](std::string_view word) {
        return words.contains(plain_name(word));
    });
}

std::optional<std::string> raiser_of(std::string_view cue, const Scene& scene) {
    std::optional<std::string> raiser;
    for_each_part(scene, Overloaded{[&](const routes::Action& action, const auto& name) {
                                        if (!raiser && action.name == "signal" &&
                                            action.words.front() == cue) {
                                            raiser = name();
                                        }
                                    },
                                    [](const auto&, const auto&) {}});
    return raiser;
}

bool is_listened_for(std::string_view cue, const Scene& scene) {
    const auto waits = [&](const routines::SharedStep& step) {
        return step->action.name == "wait for" && step->action.words.front() == cue;
    };
    return std::ranges::any_of(scene.town.triggers,
                               [&](const auto& entry) {
                                   return entry.second.event.kind == routines::Event::Kind::cue &&
                                          entry.second.event.word == cue;
                               }) ||
           std::ranges::any_of(scene.town.scripts, [&](const auto& entry) {
               return std::ranges::any_of(entry.second.steps, waits);
           });
}

int version_for(const Scene& scene) {
    bool has_news = false;
    kinds::for_each([&]<class Kind>(Kind) {
        for (const auto& [key, record] : Kind::table(scene)) {
            has_news = has_news || Kind::version_for(record) > 1;
        }
    });
    for_each_part(
        scene, Overloaded{[&](const routes::Action& action, const auto&) {
                              has_news = has_news || action.is_step ||
                                         (sets_a_variable(action) &&
                                          is_personal(routines::Variable{action.words.front()}));
                          },
                          [&](const routines::Condition& condition, const auto&) {
                              has_news = has_news ||
                                         std::ranges::any_of(condition.comparisons(), is_personal,
                                                             &routines::Comparison::variable);
                          },
                          [](const routines::Event&, const auto&) {}});
    return has_news ? 2 : 1;
}

} // namespace troupe::stage
