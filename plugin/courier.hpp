#pragma once

#include "plugin/host.hpp"
#include "plugin/log.hpp"

#include <deque>

namespace troupe::plugin {

/// Takes replies and orders to the host, one at a time, and tells admins of the stalls among them.
class Courier {
public:
    Courier(const Host& host, const Log& log, commands::Stage& stage)
        : host_{host}, log_{log}, stage_{stage} {}

    void tell(routes::PlayerId player, const commands::Reply& reply);
    void tell_admins(const commands::Reply& reply);

    /// False if there was nothing left to deliver.
    bool deliver_next();

private:
    struct Line {
        routes::PlayerId to;
        commands::Reply::Kind kind;
        std::string text;
    };

    void note_stall(routes::NpcNumber npc, const routes::order::Stall& stall);
    void deliver_markers(commands::Markers::View view);
    void report_stalls();

    const Host& host_;
    const Log& log_;
    commands::Stage& stage_;
    std::deque<Line> lines_;
    commands::Reply stalls_;
    std::size_t stall_count_ = 0;
};

} // namespace troupe::plugin
