#include "scene_io/hycitizens/workshop.hpp"

#include "base/text.hpp"

namespace troupe::scene_io::hycitizens {

using namespace commands;

std::string Workshop::key_of(routes::NpcNumber npc) const {
    const std::string& key = scene_.cast.at(npc).key;
    return key.empty() ? routines::stand_in_key(npc) : key;
}

std::string Workshop::label_of(routes::NpcNumber npc) const {
    const std::string& key = scene_.cast.at(npc).key;
    return "NPC " + (key.empty() ? mark(npc) : mark(key));
}

void Workshop::run(const Node& source, const std::string& command) {
    Outcome outcome = table_.run_in_file(command, scene_, Attempt::last);
    if (outcome.reply.kind == Reply::Kind::error) {
        source.refuse(outcome.reply.lines.front());
    }
    if (outcome.reply.kind == Reply::Kind::warning) {
        note_loss(source, outcome.reply.lines.back());
    }
    write_for_good(std::move(outcome.change), scene_);
}

void Workshop::note_loss(const Node& source, const std::string& what) {
    losses_.append(Reply::warning(remark_at(source.path(), what)));
}

void Workshop::note_world(const Node& uuid) {
    if (!uuid.text().empty()) {
        worlds_.insert(lower_case(uuid.text()));
    }
}

} // namespace troupe::scene_io::hycitizens
