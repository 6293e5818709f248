#include "stage/action/naming.hpp"

#include "base/number.hpp"
#include "stage/action/crosshair.hpp"
#include "stage/scene/names.hpp"

#include <fmt/ranges.h>

namespace troupe::stage {
namespace {

using routes::PlayerId;

Objection needs_a_position(const Naming& naming, std::string_view word) {
    return {fmt::format("{} has no position of its own, so {} cannot be used",
                        naming.cast == nullptr ? "A scene file" : "The console", quote(word)),
            fmt::format("Give one with {}", mark("at <x> <y> <z>"))};
}

/// Keys, groups and names: what a word that names no NPC may be a slip for.
std::vector<std::string_view> words_for_npcs(const routes::Cast& cast) {
    std::vector<std::string_view> words;
    for (const auto& [number, npc] : cast) {
        words.push_back(npc.key);
    }
    for (const routes::Cast::Index* index : {&cast.groups(), &cast.names()}) {
        for (const auto& [word, npc] : *index) {
            if (word != words.back()) {
                words.push_back(word);
            }
        }
    }
    return words;
}

Objection no_such_npc(const Naming& naming, const std::string& word) {
    return {fmt::format("There is no NPC {}", quote(word)),
            naming.cast == nullptr
                ? "No line of the file defines it"
                : sentences(fmt::format("{} shows them", mark("/npc list")),
                            probably_meant(word, words_for_npcs(naming.scene.cast)))};
}

Named<NpcList> find_this(const Naming& naming) {
    if (naming.self && naming.scene.cast.contains(*naming.self)) {
        return {NpcList{*naming.self}};
    }
    if (naming.admin == nullptr) {
        return {.objection = {
                    naming.is_step
                        ? fmt::format("No NPC has set this off, so {} means nobody", quote("this"))
                        : fmt::format("{} needs a player who looks at an NPC", quote("this")),
                    "Give its number or its key"}};
    }
    if (const auto npc = npc_aimed_at(*naming.cast, *naming.admin)) {
        return {NpcList{*npc}};
    }
    return {
        .objection = {fmt::format("There is no NPC in front of you for {} to mean", quote("this")),
                      "Look at one that is in sight, or give its number or its key"}};
}

/// The list is empty if nobody has that number, key, group or name.
Named<NpcList> unless_namesakes(const Scene& scene, const std::string& word) {
    NpcList namesakes = npcs_called(scene.cast, word);
    if (namesakes.size() > 1 && !scene.cast.has_group(lower_case(word))) {
        return {.objection = {fmt::format("The name {} fits more than one: {}", quote(word),
                                          describe_npcs(scene, namesakes)),
                              "Give a number or a key"}};
    }
    return {std::move(namesakes)};
}

Named<NpcList> find_by_word(const Naming& naming, const std::string& word) {
    if (word == "this") {
        return find_this(naming);
    }
    if (word == "all") {
        return {npcs_among(naming.scene.cast, {word})};
    }
    Named<NpcList> called = unless_namesakes(naming.scene, word);
    return called.thing && called.thing->empty()
               ? Named<NpcList>{.objection = no_such_npc(naming, word)}
               : called;
}

Objection not_just_one(std::string_view words, std::size_t npcs) {
    return {fmt::format("{} is {}, and just one is needed here", quote(words), count(npcs, "NPC")),
            "Give a number or a key"};
}

const std::map<PlayerId, routes::Guest>& guests_of(const Naming& naming) {
    static const std::map<PlayerId, routes::Guest> none;
    return naming.cast != nullptr ? naming.cast->audience.guests() : none;
}

/// The one in the slot that `@3` names, or else those with that name, or else those whose names
/// start with it.
std::vector<PlayerId> players_called(const Naming& naming, std::string_view word) {
    const bool marked = word.starts_with('@');
    const std::string wanted = plain_name(word.substr(marked ? 1 : 0));
    const auto slot = marked ? to_number<std::uint32_t>(wanted) : std::nullopt;
    std::vector<PlayerId> exact;
    std::vector<PlayerId> starts;
    for (const auto& [id, guest] : guests_of(naming)) {
        const std::string name = plain_name(guest.name);
        if (wanted.empty() || !naming.cast->audience.has(id)) {
            continue;
        }
        if (slot ? guest.slot == slot : name == wanted) {
            exact.push_back(id);
        } else if (!slot && !naming.is_step && name.starts_with(wanted)) {
            starts.push_back(id);
        }
    }
    return exact.empty() ? starts : exact;
}

std::vector<std::string> names_of_players(const Naming& naming) {
    std::vector<std::string> names;
    for (const auto& [id, guest] : guests_of(naming)) {
        names.push_back(without_colours(guest.name));
    }
    return names;
}

Objection fits_several(const Naming& naming, const std::string& word,
                       const std::vector<PlayerId>& players) {
    std::vector<std::string> each;
    for (const PlayerId id : players) {
        const routes::Guest& guest = guests_of(naming).at(id);
        each.push_back(without_colours(guest.name) +
                       (guest.slot ? fmt::format(" (@{})", *guest.slot) : ""));
    }
    return {fmt::format("{} fits more than one player: {}", quote(word), list_of(each)),
            fmt::format("Type more of the name, or {}", mark("@<slot>"))};
}

Named<PlayerId> player_by_keyword(const Naming& naming, Keyword keyword) {
    if (keyword.word == "me") {
        if (naming.admin != nullptr) {
            return {naming.admin->id};
        }
        return {.objection = {fmt::format("{} needs a player who types it", quote("me")),
                              "Give a player's name"}};
    }
    if (!naming.player) {
        return {.objection = {
                    fmt::format("This is done for no player, so {} means nobody", quote("player")),
                    fmt::format("Give a player's name, or {}", mark("me"))}};
    }
    if (naming.cast == nullptr || !naming.cast->audience.has(*naming.player)) {
        return {.objection = {"That player has left"}};
    }
    return {naming.player};
}

Named<Whereabouts> where_is(const Naming& naming, const Named<PlayerId>& named) {
    if (!named.thing) {
        return {.objection = named.objection};
    }
    const Placement& placement = naming.cast->audience.find(*named.thing)->placement;
    return {Whereabouts{.position = placement.position,
                        .yaw = placement.yaw,
                        .person = *named.thing,
                        .shown = mark(without_colours(guests_of(naming).at(*named.thing).name))}};
}

/// In a file, that is its mark.
Named<Whereabouts> where_is(const Naming& naming, NpcNumber npc) {
    const Placement& own = naming.scene.cast.at(npc).mark;
    Whereabouts where{own.position, own.yaw, npc, "", describe_npc(naming.scene, npc)};
    if (naming.cast != nullptr) {
        const routes::NpcState& state = naming.cast->state_of(npc);
        if (!state.is_active()) {
            return {.objection = {where.shown + " is not on stage",
                                  fmt::format("{} tells how to bring it on",
                                              mark_command("why {}", number(npc)))}};
        }
        where.position = naming.cast->position_of(npc);
        where.yaw = state.facing ? double{*state.facing} : own.yaw;
    }
    return {std::move(where)};
}

std::string mark_rounded(Vector position) {
    return mark(Vector{to_tenths(position.x), to_tenths(position.y), to_tenths(position.z)});
}

Named<Whereabouts> under_crosshair(const Naming& naming) {
    const routes::Aimed aimed = naming.cast->world.aim_of(*naming.admin);
    if (aimed.answer == routes::Measure::Answer::unknown) {
        return {
            .objection = {fmt::format("This game cannot tell where you aim, so {} cannot be used",
                                      quote("there")),
                          fmt::format("Go there and use {}", mark("here"))}};
    }
    if (aimed.answer == routes::Measure::Answer::no) {
        return {.objection = {fmt::format("There is no floor under your crosshair for {} to mean",
                                          quote("there")),
                              "Aim at the ground"}};
    }
    return {Whereabouts{.position = aimed.position, .shown = mark_rounded(aimed.position)}};
}

Named<Whereabouts> where_by_keyword(const Naming& naming, Keyword keyword) {
    if (keyword.word != "here" && keyword.word != "there") {
        return where_is(naming, player_by_keyword(naming, keyword));
    }
    if (naming.admin == nullptr) {
        return {.objection = needs_a_position(naming, keyword.word)};
    }
    if (keyword.word == "there") {
        return under_crosshair(naming);
    }
    const auto& [position, yaw] = naming.admin->placement;
    return {Whereabouts{.position = position, .yaw = yaw, .shown = mark_rounded(position)}};
}

Objection no_such_where(const Naming& naming, const std::string& word) {
    const std::string fault = fmt::format("There is no NPC, place or player {}", quote(word));
    if (naming.cast == nullptr) {
        return {fault, "No line of the file defines it"};
    }
    const std::vector<std::string> players = names_of_players(naming);
    std::vector<std::string_view> known{"here", "there"};
    known.insert(known.end(), players.begin(), players.end());
    std::ranges::copy(keys_of(naming.scene.town.places), std::back_inserter(known));
    std::ranges::copy(words_for_npcs(naming.scene.cast), std::back_inserter(known));
    const std::string meant = probably_meant(word, known);
    return {fault, meant.empty() ? fmt::format("Name one, or write {}",
                                               list_of({"here", "there", "at <x> <y> <z>"}, "or"))
                                 : meant};
}

Named<Whereabouts> where_by_word(const Naming& naming, const std::string& word) {
    const Named<NpcList> npcs =
        word == "this" ? find_this(naming) : unless_namesakes(naming.scene, word);
    if (npcs.thing && npcs.thing->size() == 1) {
        return where_is(naming, npcs.thing->front());
    }
    // A word for several NPCs is no `<where>`, so it hides no place.
    const auto& places = naming.scene.town.places;
    if (const auto place = places.find(lower_case(word)); place != places.end()) {
        const auto& [position, yaw] = place->second.centre;
        return {Whereabouts{position, yaw, {}, place->first, mark(place->first)}};
    }
    if (!npcs.thing) {
        return {.objection = npcs.objection};
    }
    if (!players_called(naming, word).empty()) {
        return where_is(naming, find_player(naming, word));
    }
    return {.objection = npcs.thing->empty() ? no_such_where(naming, word)
                                             : not_just_one(word, npcs.thing->size())};
}

} // namespace

Named<NpcList> find_who(const Naming& naming, const Words& who) {
    NpcList all;
    for (const std::string& word : who) {
        Named<NpcList> named = find_by_word(naming, word);
        if (!named.thing) {
            return named;
        }
        NpcList joined;
        std::ranges::set_union(all, *named.thing, std::back_inserter(joined));
        all = std::move(joined);
    }
    return {std::move(all)};
}

Named<NpcNumber> find_one(const Naming& naming, const Words& who) {
    const auto [npcs, objection] = find_who(naming, who);
    if (npcs && npcs->size() == 1) {
        return {npcs->front()};
    }
    return {.objection =
                npcs ? not_just_one(fmt::to_string(fmt::join(who, ",")), npcs->size()) : objection};
}

Named<PlayerId> find_player(const Naming& naming, const Value& player) {
    if (const auto* keyword = std::get_if<Keyword>(&player)) {
        return player_by_keyword(naming, *keyword);
    }
    const auto& word = std::get<std::string>(player);
    const std::vector<PlayerId> players = players_called(naming, word);
    if (players.size() == 1) {
        return {players.front()};
    }
    if (!players.empty()) {
        return {.objection = fits_several(naming, word, players)};
    }
    const std::vector<std::string> names = names_of_players(naming);
    const std::vector<std::string_view> known{names.begin(), names.end()};
    const std::string meant = probably_meant(word.substr(word.starts_with('@') ? 1 : 0), known);
    return {
        .objection = {fmt::format("There is no player {}", quote(word)),
                      meant.empty() && !names.empty() ? "These are on: " + list_of(names) : meant}};
}

Named<Whereabouts> find_where(const Naming& naming, const Value& where) {
    if (const auto* position = std::get_if<Vector>(&where)) {
        return {Whereabouts{.position = *position, .shown = mark(*position)}};
    }
    if (const auto* keyword = std::get_if<Keyword>(&where)) {
        return where_by_keyword(naming, *keyword);
    }
    if (const auto* placement = std::get_if<Placement>(&where)) {
        return {Whereabouts{.position = placement->position,
                            .yaw = placement->yaw,
                            .shown = mark(placement->position)}};
    }
    const auto& word = std::get<std::string>(where);
    return word.starts_with('@') ? where_is(naming, find_player(naming, where))
                                 : where_by_word(naming, word);
}

Named<std::string> find_character(const Naming& naming, const std::string& word) {
    const auto of_player = [&](const Named<PlayerId>& player) -> Named<std::string> {
        return player.thing
                   ? Named<std::string>{routines::character_of(guests_of(naming).at(*player.thing))}
                   : Named<std::string>{.objection = player.objection};
    };
    if (word == "player" || word == "me") {
        return of_player(player_by_keyword(naming, Keyword{word}));
    }
    const std::string character = routines::character_named(word);
    const std::vector<PlayerId> players = players_called(naming, word);
    // A whole name, of one who is on or is remembered, wins over the start of another.
    if (players.empty() || plain_name(guests_of(naming).at(players.front()).name) != character) {
        for (const std::string& known : {character, routines::character_written(word),
                                         routines::character_with_account(word)}) {
            if (!naming.scene.story.memories.of(known).empty()) {
                return {known};
            }
        }
    }
    return players.empty() && !word.starts_with('@') ? Named<std::string>{character}
                                                     : of_player(find_player(naming, word));
}

} // namespace troupe::stage
