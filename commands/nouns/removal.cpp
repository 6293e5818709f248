#include "commands/nouns/npc.hpp"
#include "commands/reply/names.hpp"
#include "commands/several.hpp"
#include "stage/scene/parting.hpp"

namespace troupe::commands {
namespace {

/// Those who stay, and followed `leader` or any of its followers who are `gone` too.
NpcList left_behind(const routes::Cast& cast, NpcNumber leader, const NpcList& gone) {
    NpcList followers;
    for (NpcList leaders{leader}; !leaders.empty();) {
        const NpcList own = cast.followers_of(leaders.back());
        leaders.pop_back();
        for (const NpcNumber follower : own) {
            (std::ranges::binary_search(gone, follower) ? leaders : followers).push_back(follower);
        }
    }
    return followers;
}

/// The first follower takes over the leader's activity, and the others follow that one.
void pass_on_lead(const Scene& scene, NpcNumber leader, const NpcList& followers, Change& change) {
    const routes::Duty& duty = scene.cast.at(leader).duty;
    const NpcNumber heir = followers.front();
    for (const NpcNumber follower : followers) {
        routes::Npc npc = scene.cast.at(follower);
        npc.duty = npc.duty.with_activity_of(
            follower == heir || duty.is_idle() ? duty : routes::Duty{.leader = heir});
        change.put<kinds::Npcs>(follower, std::move(npc));
    }
    change.hints.succession = {leader, heir};
}

void look_after_followers(const Scene& scene, const NpcList& gone, Outcome& outcome) {
    NpcList all_followers;
    std::string heirs;
    for (const NpcNumber npc : gone) {
        const routes::Duty& duty = scene.cast.at(npc).duty;
        const bool is_foremost = !duty.leader || !std::ranges::binary_search(gone, *duty.leader);
        const NpcList followers = is_foremost ? left_behind(scene.cast, npc, gone) : NpcList{};
        if (followers.empty()) {
            continue;
        }
        pass_on_lead(scene, npc, followers, outcome.change);
        all_followers.insert(all_followers.end(), followers.begin(), followers.end());
        if (!duty.is_idle()) {
            heirs = heirs.empty()
                        ? fmt::format("NPC {} takes over and leads", mark(followers.front()))
                        : "The first behind each leader takes over";
        }
    }
    if (!all_followers.empty()) {
        outcome.reply.add(
            sentences(fmt::format("No longer following {}: {}", gone.size() == 1 ? "it" : "them",
                                  describe_npcs(scene, all_followers)),
                      heirs));
    }
}

Outcome remove_npcs(const Call& call, const NpcList& npcs) {
    const bool is_one = npcs.size() == 1;
    Outcome outcome = Reply::ok(is_one ? "Removed " + describe_npc(call.scene, npcs.front())
                                       : done_to(call.scene, "Removed", npcs));
    for (const NpcNumber npc : npcs) {
        outcome.change.put<kinds::Npcs>(npc);
    }
    if (const auto route = call.scene.cast.at(npcs.front()).duty.route; route && is_one) {
        outcome.reply.add(fmt::format("It is no longer on route {}", mark(*route)));
    }
    look_after_followers(call.scene, npcs, outcome);
    complete_removal(call.scene, outcome.change, outcome.reply);
    return outcome;
}

Outcome remove_all(const Call& call) {
    Change change;
    for (const auto& [npc, record] : call.scene.cast) {
        change.put<kinds::Npcs>(npc);
    }
    Reply reply = Reply::ok(
        sentences(fmt::format("Removed {}", count(call.scene.cast.size(), "NPC")),
                  call.scene.routes.empty() ? "" : "The routes stay, with nobody on them"));
    complete_removal(call.scene, change, reply);
    return {std::move(reply), std::move(change)};
}

} // namespace

Commands removal_commands() {
    return {
        {.syntax = {{"remove", who_argument()}},
         .help = "Remove NPCs for good",
         .example = "remove guard",
         .run = on_npcs(remove_npcs)},
        {.syntax = {{"remove", "all"}},
         .help = "Remove every NPC",
         .example = "remove all",
         .run = remove_all},
    };
}

} // namespace troupe::commands
