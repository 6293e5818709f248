#include "stage/scene/renaming.hpp"
#include "stage/scene/mentions.hpp"
#include "stage/wording/blanks.hpp"

#include <utility>

namespace troupe::stage {
namespace {

using routes::Action;
using routines::Condition;
using routines::Variable;

class Renamer {
public:
    explicit Renamer(const NewKeys& keys) : keys_{keys} {}

    /// Nothing if it keeps its name.
    std::optional<std::string> new_name(const Variable& variable) {
        const std::size_t dot = variable.name.find('.');
        const auto key = keys_.find(std::string_view{variable.name}.substr(0, dot));
        if (key == keys_.end() || dot == std::string::npos ||
            (variable.kind != Variable::Kind::free && !variable.is_about_npc())) {
            return std::nullopt;
        }
        std::string name = key->second + variable.name.substr(dot);
        if (name.size() > longest_text || Variable{name}.kind != variable.kind) {
            objection = {
                fmt::format("The variable {} cannot become {}", quote(variable.name), quote(name)),
                "Choose another key"};
        }
        return name;
    }

    std::optional<Condition> renamed(const Condition& condition) {
        std::string text;
        std::size_t copied = 0;
        for (const routines::Comparison& comparison : condition.comparisons()) {
            if (const auto name = new_name(comparison.variable)) {
                text.append(condition.text().substr(copied, comparison.position - copied));
                text.append(*name);
                copied = comparison.position + comparison.variable.name.size();
            }
        }
        if (copied == 0) {
            return std::nullopt;
        }
        auto parsed = Condition::parse(text.append(condition.text().substr(copied)));
        if (text.size() > Condition::longest || !std::holds_alternative<Condition>(parsed)) {
            objection = {
                fmt::format("The condition {} cannot take that key", quote(condition.text())),
                "Choose a shorter one"};
            return std::nullopt;
        }
        return std::get<Condition>(std::move(parsed));
    }

    std::optional<Action> renamed(const Action& action) {
        Action changed = action;
        if (sets_a_variable(action)) {
            changed.words.front() =
                new_name(Variable{action.words.front()}).value_or(action.words.front());
        } else if (action.is_step && !action.words.empty()) {
            rename_in_speech(changed.words.back());
        }
        rename_npcs(changed.who);
        if (auto* word = std::get_if<std::string>(&changed.where)) {
            rename_npc(*word);
        }
        return changed != action ? std::optional{std::move(changed)} : std::nullopt;
    }

    std::optional<routines::Event> renamed(const routines::Event& event) {
        routines::Event changed = event;
        rename_npcs(changed.who);
        return changed != event ? std::optional{std::move(changed)} : std::nullopt;
    }

    Verdict objection;

private:
    void rename_npc(std::string& word) const {
        if (const auto key = keys_.find(lower_case(word)); key != keys_.end()) {
            word = key->second;
        }
    }

    /// A list has each word once, and may have had the new one already.
    void rename_npcs(Words& who) const {
        for (std::string& word : std::exchange(who, {})) {
            rename_npc(word);
            if (std::ranges::count(who, word) == 0) {
                who.push_back(std::move(word));
            }
        }
    }

    void rename_in_speech(std::string& text) {
        text =
            with_blanks_filled(text, [this](std::string_view blank) -> std::optional<std::string> {
                const auto name = blank == "player"
                                      ? std::nullopt
                                      : new_name(Variable{blank.substr(variable_blank.size())});
                return name ? std::optional{fmt::format("{{{}{}}}", variable_blank, *name)}
                            : std::nullopt;
            });
    }

    const NewKeys& keys_;
};

void rename_variables(const Scene& scene, const NewKeys& keys, Renamer& renamer, Change& change,
                      Reply& report) {
    const auto& variables = kinds::Variables::table(scene);
    std::map<std::string, std::optional<std::string>> edits;
    std::map<std::string, std::string> arrivals;
    for (const auto& [key, new_key] : keys) {
        const std::string start = key + '.';
        for (auto next = variables.lower_bound(start);
             next != variables.end() && next->first.starts_with(start); ++next) {
            if (auto name = renamer.new_name(Variable{next->first})) {
                edits.emplace(next->first, std::nullopt);
                arrivals.emplace(std::move(*name), next->second);
            }
        }
    }
    std::vector<std::string> names;
    std::vector<std::string> overwritten;
    for (const auto& [name, value] : arrivals) {
        const std::string* standing = routines::find_in(variables, name);
        if (standing != nullptr && *standing != value && !edits.contains(name)) {
            overwritten.push_back(fmt::format("{} = {}", name, *standing));
        }
        names.push_back(name);
        edits[name] = value;
    }
    for (auto& [name, value] : edits) {
        change.put<kinds::Variables>(name, std::move(value));
    }
    if (!names.empty()) {
        report.add("Variables that follow the NPC: now " + list_of(names));
    }
    if (!overwritten.empty()) {
        report.append(Reply::warning("They replace " + list_of(overwritten)));
    }
}

template <class Kind>
void rename_mentions(const Scene& scene, Renamer& renamer, Change& change,
                     std::vector<std::string>& edited) {
    for (const auto& [key, record] : Kind::table(scene)) {
        bool is_touched = false;
        Kind::mentions(record,
                       [&](const auto& part) { is_touched = is_touched || renamer.renamed(part); });
        if (is_touched) {
            auto copy = record;
            Kind::mentions(copy, [&](auto& part) { part = renamer.renamed(part).value_or(part); });
            change.put<Kind>(key, std::move(copy));
            edited.push_back(name_of_record<Kind>(key));
        }
    }
}

} // namespace

std::string variable_key_of(const Scene& scene, NpcNumber npc) {
    const std::string& key = scene.cast.at(npc).key;
    const std::string stand_in = routines::stand_in_key(npc);
    return key.empty() && !scene.cast.with_key(stand_in) ? stand_in : key;
}

Verdict follow_keys(const Scene& scene, const NewKeys& keys, Change& change, Reply& report) {
    Renamer renamer{keys};
    rename_variables(scene, keys, renamer, change, report);
    std::vector<std::string> edited;
    kinds::for_each(
        [&]<class Kind>(Kind) { rename_mentions<Kind>(scene, renamer, change, edited); });
    if (!edited.empty()) {
        report.add("Conditions and actions follow the NPC in " + list_of(edited));
    }
    return std::move(renamer.objection);
}

} // namespace troupe::stage
