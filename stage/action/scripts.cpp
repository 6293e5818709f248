// Playing scripts, and what only makes sense in one.
#include "routes/orders.hpp"
#include "stage/action/entries.hpp"
#include "stage/action/runs.hpp"
#include "stage/action/talk.hpp"

namespace troupe::stage {

namespace {

Objection no_such_script(const Acting& acting, std::string_view for_an_npc) {
    const std::string& name = acting.words.front();
    return {fmt::format("There is no script {}", quote(name)),
            !npcs_called(acting.scene.cast, name).empty()
                ? "For an NPC, try " + mark(for_an_npc)
                : sentences(mark("/npc script") + " shows them",
                            probably_meant(name, keys_of(acting.scene.town.scripts)))};
}

Effect play_script(const Acting& acting) {
    const std::string& name = acting.words.front();
    if (!acting.scene.town.scripts.contains(name)) {
        return {.refusal = no_such_script(acting, "/npc emote <who> <name>")};
    }
    Occasion occasion = acting;
    occasion.player =
        acting.where ? std::get<routes::PlayerId>(acting.where->person) : acting.player;
    const std::string what =
        fmt::format("{}{}", mark(name), acting.where ? " for " + acting.where->shown : "");
    Runs& runs = acting.means.runs;
    if (runs.is_playing(name, occasion.player)) {
        return {.report =
                    Reply::warning(sentences(fmt::format("Script {} is already playing", what),
                                             mark_command("halt {}", name) + " ends it")),
                .is_ignored = true};
    }
    if (runs.is_full()) {
        return {.refusal = {{fmt::format("{} can play at once", count(Runs::most_runs, "script")),
                             mark("/npc halt all") + " ends them"}}};
    }
    if (acting.is_typed()) {
        acting.means.notices.forget("script " + name);
    }
    return {.report = Reply::ok("Playing script " + what),
            .ending = ending::Run{runs.start(name, occasion)}};
}

Effect halt_script(const Acting& acting) {
    const std::string& name = acting.words.front();
    const auto is_meant = [&](const std::set<std::string>& scripts) {
        return name == "all" ? !scripts.empty() : scripts.contains(name);
    };
    std::set<std::string> halted = acting.means.runs.halt(is_meant);
    NpcList released;
    for (const routes::NpcState& state : acting.cast.states) {
        if (const routes::Order* order = state.order();
            order != nullptr && is_meant(order->source.scripts)) {
            released.push_back(state.npc);
        }
    }
    std::ranges::sort(released);
    for (const NpcNumber npc : released) {
        routes::orders::release({acting.cast, npc});
    }
    if (halted.empty() && released.empty() && name != "all" &&
        !acting.scene.town.scripts.contains(name)) {
        return {.refusal = no_such_script(acting, "/npc stop <who>")};
    }
    const std::string idle = name == "all" ? "No script is playing"
                                           : fmt::format("Script {} is not playing", mark(name));
    return {.report = Reply::ok(sentences(
                halted.empty() ? idle : "Halted " + list_of({halted.begin(), halted.end()}),
                released.empty() ? "" : "Released " + describe_npcs(acting.scene, released)))};
}

Effect wait_a_while(const Acting& acting) {
    const Time time = acting.cast.chance.within(time_in(acting.words.front()));
    const Time due = acting.cast.now - acting.lateness + time;
    // However late it is, a wait is no runaway.
    return {.ending = ending::At{std::max(due, acting.cast.now + std::min(time, Time{1}))},
            .due = due};
}

Effect ask_from_menu(const Acting& acting) {
    const auto player = acting.player             ? acting.player
                        : acting.admin != nullptr ? std::optional{acting.admin->id}
                                                  : std::nullopt;
    if (!player || !acting.cast.audience.has(*player)) {
        return {.refusal = {{"This is done for no player, so there is nobody to ask"}}};
    }
    if (acting.npcs.size() > 1) {
        return {.refusal = {{"Just one NPC can ask", "Give a number or a key"}}};
    }
    const NpcNumber npc = acting.npcs.front();
    const std::string& page = acting.words.front();
    if (Verdict objection = check_page(acting.scene, npc, page)) {
        return {.refusal = std::move(objection)};
    }
    acting.means.notices.tell(*player, open_menu(acting.means, *player, npc, page_in(page)));
    return {.report = Reply::ok(describe_npc(acting.scene, npc) + " asks you")};
}

} // namespace

std::vector<ActionKind> script_actions() {
    constexpr double a_day = 24 * 3600e3;
    return {
        {.name = "play",
         .typed = {{{{Takes::name, "<script>"}}, {{Takes::for_player, "for <player>"}, true}},
                   "Play a script, for that player or for none",
                   "play deal for me"},
         .run = play_script},
        {.name = "halt",
         .typed = {{{{Takes::name, "<script>", {"all"}}}},
                   "End a script, and release those under its orders",
                   "halt all"},
         .run = halt_script},
        {.name = "ask",
         .typed = {{{{Takes::who, "<npc>"}}, {{Takes::word, "<page>"}}},
                   "Show the player that page of an NPC's menu, or the first",
                   "ask guard first"},
         .needs = Needs::presence,
         .run = ask_from_menu},
        {.name = "wait for",
         .typed = {{{{Takes::name, "<cue>"}}}, "Go on when the cue is raised"},
         .command = Command::none,
         .check = [](const routes::World&, const Words& words) { return check_cue(words[0]); },
         .run =
             [](const Acting& acting) {
                 return Effect{.ending = ending::Cue{acting.words.front()}};
             }},
        {.name = "wait",
         .typed = {{{{.kind = Takes::duration, .label = "<time>", .least = 0, .most = a_day}}},
                   "Go on after that time"},
         .command = Command::none,
         .run = wait_a_while},
    };
}

} // namespace troupe::stage
