#pragma once

#include "plugin/host.hpp"
#include "plugin/log.hpp"
#include "stage/action/notices.hpp"

#include <deque>

namespace troupe::plugin {

/// Takes replies and messages to the host, one at a time, and tells admins of the stalls among
/// them.
class Courier {
public:
    Courier(const Host& host, const Log& log, stage::Stage& stage, stage::Markers& markers,
            stage::OpenMenus& menus, stage::Notices& notices)
        : host_{host}, log_{log}, stage_{stage}, markers_{markers}, menus_{menus},
          notices_{notices} {}

    void tell(routes::PlayerId player, const Reply& reply);
    void tell_admins(const Reply& reply);
    /// To the log, and to the admins who are on.
    void announce(const Reply& reply);

    /// False if there was nothing left to deliver.
    bool deliver_next();

private:
    struct Line {
        routes::PlayerId to;
        Reply::Kind kind;
        std::string text;
    };

    void deliver_message(const routes::Message& message);
    void note_stall(routes::NpcNumber npc, const routes::message::Stall& stall);
    void deliver_markers(stage::Markers::View view);
    void report_stalls();
    void deliver_notice(const stage::Notices::Notice& notice);

    const Host& host_;
    const Log& log_;
    stage::Stage& stage_;
    stage::Markers& markers_;
    stage::OpenMenus& menus_;
    stage::Notices& notices_;
    std::deque<Line> lines_;
    Reply stalls_;
    std::size_t stall_count_ = 0;
};

} // namespace troupe::plugin
