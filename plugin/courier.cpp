#include "plugin/courier.hpp"

#include "commands/nouns/why.hpp"
#include "stage/stage.hpp"

#include <utility>

namespace troupe::plugin {

void Courier::tell(routes::PlayerId player, const Reply& reply) {
    for (const std::string& line : reply.lines) {
        lines_.push_back({player, reply.kind, framed(line)});
    }
}

void Courier::tell_admins(const Reply& reply) {
    for (const routes::Player& player : stage_.live().audience.players()) {
        if (player.admin) {
            tell(player.id, reply);
        }
    }
}

void Courier::announce(const Reply& reply) {
    log_.write(reply);
    tell_admins(reply);
}

bool Courier::deliver_next() {
    if (!lines_.empty()) {
        const Line line = std::move(lines_.front());
        lines_.pop_front();
        host_.reply(line.to, line.kind, line.text);
    } else if (const routes::Message* message = stage_.next_message()) {
        deliver_message(*message);
    } else if (stall_count_ > 0) {
        report_stalls();
    } else if (const auto notice = notices_.take()) {
        deliver_notice(*notice);
    } else if (const auto reader = menus_.take_outdated()) {
        host_.show_menu(*reader, menus_.shown_to(*reader), stage_.scene().cast);
    } else if (const auto view = markers_.take_outdated()) {
        deliver_markers(*view);
    } else {
        return false;
    }
    return true;
}

void Courier::deliver_message(const routes::Message& message) {
    if (const auto* stall = std::get_if<routes::message::Stall>(&message.what);
        stall != nullptr && stall->is_news) {
        note_stall(message.npc, *stall);
    }
    if (const auto* end = std::get_if<routes::message::EndPossession>(&message.what);
        end != nullptr && end->is_news) {
        tell(end->player, Reply::warning("Your possession has ended"));
    }
    host_.deliver(message, stage_.live().outbox);
}

// A closed door can stall a crowd in one frame, which must not flood anyone's chat.
void Courier::note_stall(routes::NpcNumber npc, const routes::message::Stall& stall) {
    constexpr std::size_t most_named = 5;
    if (++stall_count_ <= most_named) {
        stalls_.append(Reply::warning(
            commands::describe_stall(stage_.scene(), npc, stall, stage_.live().outbox)));
    }
}

void Courier::deliver_markers(stage::Markers::View view) {
    const std::span waypoints{stage_.scene().route(view.first).waypoints};
    host_.show_markers(view, waypoints.first(markers_.is_shown(view) ? waypoints.size() : 0));
}

void Courier::deliver_notice(const stage::Notices::Notice& notice) {
    if (notice.to) {
        tell(*notice.to, notice.reply);
    } else {
        announce(notice.reply);
    }
}

void Courier::report_stalls() {
    Reply stalls = std::exchange(stalls_, {});
    if (const std::size_t unnamed = std::exchange(stall_count_, 0) - stalls.lines.size()) {
        stalls.add(fmt::format("{} more stalled, whom {} shows", mark(unnamed), mark("/npc list")));
    }
    announce(stalls);
}

} // namespace troupe::plugin
