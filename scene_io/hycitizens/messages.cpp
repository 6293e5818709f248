// A citizen's messages, as talk.
#include "base/text.hpp"
#include "commands/reply/values.hpp"
#include "scene_io/hycitizens/parts.hpp"

#include <fmt/ranges.h>

namespace troupe::scene_io::hycitizens {
namespace {

using namespace commands;
using routines::Conversation;

/// What stands between `{` and `}`, if the text begins with a colour or a placeholder.
std::optional<std::string> tag_at(std::string_view text) {
    const std::size_t end = text.substr(0, 20).find('}');
    if (!text.starts_with('{') || end == std::string_view::npos || end < 2) {
        return std::nullopt;
    }
    const std::string_view tag = text.substr(1, end - 1);
    return std::ranges::all_of(tag.substr(tag.starts_with('#') ? 1 : 0), is_name_character)
               ? std::optional{lower_case(tag)}
               : std::nullopt;
}

/// Without colours, and with the placeholders filled in.
std::string untagged(Workshop& workshop, const Node& message, const std::string& name) {
    const std::string whole = on_one_line(message.text());
    std::string plain;
    for (std::string_view text = whole; !text.empty();) {
        const auto tag = tag_at(text);
        if (!tag) {
            plain += text.front();
        } else if (tag == "citizenname") {
            plain += name;
        } else if (tag == "playername") {
            plain += "friend";
            workshop.note_loss(message,
                               "Talk cannot name the player, so it says " + quote("friend"));
        } else if (tag == "npcx" || tag == "npcy" || tag == "npcz") {
            workshop.note_loss(message, "Talk cannot give a position, so that was left out");
        }
        text.remove_prefix(tag ? tag->size() + 2 : 1);
    }
    return plain;
}

/// Without the stars around bold and italic words.
std::string unstyled(std::string text) {
    for (const std::string_view stars : {"**", "*"}) {
        for (std::size_t start = text.find(stars); start != std::string::npos;
             start = text.find(stars, start)) {
            const std::size_t end = text.find(stars, start + stars.size());
            if (end == std::string::npos) {
                break;
            }
            text.erase(end, stars.size()).erase(start, stars.size());
        }
    }
    return text;
}

/// A text that is too long for one `say` gets several.
std::string say_words(std::string_view text) {
    std::string words;
    while (text.find_first_not_of(' ') != std::string_view::npos) {
        text.remove_prefix(text.find_first_not_of(' '));
        std::size_t size =
            text.size() <= longest_text ? text.size() : text.rfind(' ', longest_text);
        if (size == std::string_view::npos) {
            for (size = longest_text; size > 1 && !is_utf8(text.substr(0, size));) {
                --size;
            }
        }
        words += " say " + quoted_for_file(text.substr(0, size));
        text.remove_prefix(size);
    }
    return words;
}

/// The `say` actions of each message.
std::vector<std::string> sayings_of(Workshop& workshop, const Node& messages,
                                    const std::string& name) {
    constexpr std::size_t longest_message = 2000;
    std::vector<std::string> sayings;
    for (const Node& each : messages.items()) {
        const Node message = each["message"];
        if (message.text().size() > longest_message) {
            workshop.note_loss(message, "It is too long, so it was left out");
            continue;
        }
        // Talk begins in one way only.
        each.pass_over({"interactionTrigger"});
        const Node chance = each["chance"];
        const std::string words = say_words(unstyled(untagged(workshop, message, name)));
        if (each["delay"].number(0) > 0) {
            workshop.note_loss(each["delay"], "Talk has no delays, so it is said at once");
        }
        if (chance.number(100) < 100) {
            workshop.note_loss(chance, chance.number() > 0
                                           ? "Talk has no chances, so it is always said"
                                           : "It is never said, so it was left out");
        }
        if (!words.empty() && chance.number(100) > 0) {
            sayings.push_back(words);
        }
    }
    return sayings;
}

void add_talk(Workshop& workshop, NpcNumber npc, const Node& citizen) {
    const Node messages = citizen["messages"];
    const bool has_mode = messages.is_object();
    const Node mode = has_mode ? messages["mode"] : messages;
    const bool enabled = !has_mode || messages["enabled"].flag(true);
    const std::string kind = has_mode ? lower_case(mode.text()) : "";
    const auto sayings = sayings_of(workshop, messages, on_one_line(citizen["name"].text()));
    if (sayings.empty()) {
        return;
    }
    if (!enabled) {
        workshop.note_loss(messages, "They are switched off, so they were left out");
        return;
    }
    const std::string interact = fmt::format("interact {} ", number(npc));
    if (kind == "all" || sayings.size() == 1) {
        workshop.run(messages, fmt::format("{}default{}", interact, fmt::join(sayings, "")));
        return;
    }
    if (kind != "sequential") {
        workshop.note_loss(mode, "Talk has no chances, so its messages come in turn");
    }
    const std::string said = workshop.key_of(npc) + ".messages_said";
    workshop.run(messages, fmt::format("{}default{} set {} 1", interact, sayings.front(), said));
    for (std::size_t index = 1; index < sayings.size(); ++index) {
        workshop.run(messages, fmt::format("{}add if \"{} == {}\"{} set {} {}", interact, said,
                                           index, sayings[index], said, index + 1));
    }
}

/// Of all but its menu.
std::string talk_words(const Conversation& talk) {
    std::string words;
    const auto add = [&](const routes::Actions& actions) {
        for (const routes::Action& action : actions) {
            words += fmt::format("{}{} {}", words.empty() ? "" : " ", action.name,
                                 fmt::join(action.words, " "));
        }
    };
    add(talk.otherwise);
    for (const routines::Exchange& each : talk.cases) {
        words += fmt::format("{}if {}", words.empty() ? "" : " ", each.condition.text());
        add(each.actions);
    }
    return words;
}

} // namespace

void import_messages(Import& import, NpcNumber npc, const Item& item, const Node& citizen,
                     bool is_new) {
    Workshop& workshop = import.workshop;
    const auto& talks = workshop.scene().town.conversations;
    const Conversation standing = routines::record_in(talks, npc);
    workshop.put<kinds::Conversations>(npc, {.menu = standing.menu});
    try {
        add_talk(workshop, npc, citizen);
    } catch (const ImportError& error) {
        // The citizen is worth having without them.
        workshop.note_loss(citizen["messages"],
                           sentences("Not all were carried over", error.what()));
    }
    const std::string before = talk_words(standing);
    if (!import.reconciler.takes(item, "talk", is_new ? std::nullopt : std::optional{before},
                                 talk_words(routines::record_in(talks, npc)), before.empty())) {
        workshop.put<kinds::Conversations>(npc, standing);
    }
}

} // namespace troupe::scene_io::hycitizens
