#include "commands/meanings.hpp"

#include "base/text.hpp"
#include "commands/reply/usage.hpp"

namespace troupe::commands {
namespace {

struct Meaning {
    std::string_view words; ///< Each between spaces.
    std::vector<std::string_view> forms;
};

std::vector<std::string_view> forms_for_synonym(const std::string& word) {
    static const std::vector<Meaning> meanings{
        {" walk go send lead ", {"goto <who> <where>", "route <id> add"}},
        {" patrol path waypoint ", {"route <id> add", "edit <who> route <id>"}},
        {" move come approach ", {"goto <who> <where>", "edit <who> here"}},
        {" teleport tp bring ", {"appear <who> <where>", "edit <who> at <x> <y> <z>"}},
        {" run ", {"goto <who> <where> run", "edit <who> speed run"}},
        {" look rotate watch ", {"face <who> <where>", "edit <who> yaw <deg>"}},
        {" escort chase accompany ", {"follow <who> <player>"}},
        {" circle encircle ring ", {"surround <who> <where>"}},
        {" freeze stay wait ", {"stop <who>", "pause <who>"}},
        {" start continue unpause unfreeze ", {"resume <who>", "release <who>"}},
        {" dismiss free unfollow ", {"release <who>"}},
        {" hide disappear leave ", {"vanish <who>"}},
        {" unhide reveal ", {"appear <who>"}},
        {" create new make summon ", {"spawn"}},
        {" clone duplicate ", {"copy <npc>"}},
        {" squad team groups ", {"edit <who> group <word>", "group"}},
        {" delete del kill despawn destroy kick ", {"remove <who>"}},
        {" reset respawn ", {"restart <who>"}},
        {" speak ", {"say <who> <text>"}},
        {" tell pm msg ", {"whisper <who> <player> <text>", "say <who> <text>"}},
        {" yell scream ", {"shout <who> <text>"}},
        {" act do ", {"me <who> <text>"}},
        {" announce broadcast ", {"narrate <text>"}},
        {" be become control impersonate puppet ", {"as <npc>", "possess <npc>"}},
        {" trigger when ", {"on <event> do <action>"}},
        {" scripts sequence cutscene ", {"script <name> add <action>"}},
        {" remember memories ", {"set <player>:<var> <value>", "memory"}},
        {" variable variables var ", {"set <var> <value>", "get"}},
        {" clear wipe ", {"scene clear", "remove <who>"}},
        {" record capture ", {"script <name> record", "route <id> record"}},
        {" dice ", {"roll <var> <dice>"}},
        {" rename ", {"edit <npc> name <text>"}},
        {" skin ", {"edit <who> model <name>"}},
        {" sit anim animate animation ", {"emote <who> <name>", "edit <who> pose <emote>"}},
        {" info status show who ls ", {"list", "why <who>"}},
        {" schedule ", {"rule <who> add place <key>"}},
        {" dialog dialogue ", {"interact <who> default say <text>"}}};
    const auto found = std::ranges::find_if(meanings, [&](const Meaning& meaning) {
        return meaning.words.find(' ' + word + ' ') != std::string_view::npos;
    });
    return found != meanings.end() ? found->forms : std::vector<std::string_view>{};
}

/// The command's form with the word in it, if that is a later word or an option of it. Or else "".
std::string form_with(const std::string& word, const CommandSyntax& syntax) {
    std::string pattern = usage_of(CommandSyntax{syntax.pattern}, "");
    if (std::ranges::count(syntax.pattern, word, &Part::word) > 0) {
        return pattern;
    }
    const auto option = std::ranges::find(syntax.options, word, &OptionSyntax::name);
    return option != syntax.options.end() ? pattern + ' ' + usage_of(*option) : "";
}

} // namespace

std::string advice_by_meaning(std::string_view word, const Commands& commands, Origin origin) {
    constexpr std::size_t most_forms = 3;
    const std::string typed = lower_case(word);
    if (typed.empty() || !std::ranges::all_of(typed, is_name_character)) {
        return {};
    }
    const auto is_allowed = [&](const Command& command) {
        return origin == Origin::chat || command.in_scenes;
    };
    std::vector<std::string> forms;
    for (const std::string_view form : forms_for_synonym(typed)) {
        if (std::ranges::any_of(commands, [&](const Command& command) {
                return is_allowed(command) &&
                       command.first_word() == form.substr(0, form.find(' '));
            })) {
            forms.emplace_back(form);
        }
    }
    const bool is_synonym = !forms.empty();
    for (const Command& command : commands) {
        std::string form =
            is_synonym || !is_allowed(command) ? "" : form_with(typed, command.syntax);
        if (!form.empty() && forms.size() < most_forms) {
            forms.push_back(std::move(form));
        }
    }
    for (std::string& form : forms) {
        form.insert(0, origin == Origin::chat ? "/npc " : "");
    }
    return forms.empty() ? "" : "Try " + list_of(forms, "or");
}

} // namespace troupe::commands
