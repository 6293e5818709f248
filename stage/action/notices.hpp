#pragma once

#include "routes/ids.hpp"
#include "stage/wording/reply.hpp"

#include <deque>
#include <set>
#include <utility>

namespace troupe::stage {

/// What admins and players are told that is no reply to a command of theirs.
class Notices {
public:
    struct Notice {
        std::optional<routes::PlayerId> to; ///< Nothing for all admins, and the log.
        Reply reply;
    };

    void tell(routes::PlayerId player, Reply reply) {
        waiting_.push_back({player, std::move(reply)});
    }
    void tell_admins(Reply reply) { waiting_.push_back({std::nullopt, std::move(reply)}); }
    /// Only the first time for that subject, and only a few at once. `make` gives the line.
    void warn_once(const std::string& subject, const auto& make) {
        constexpr std::size_t most_at_once = 5;
        if (!told_.insert(subject).second) {
            return;
        }
        if (waiting_.size() < most_at_once) {
            tell_admins(Reply::warning(make()));
        } else {
            ++untold_;
        }
    }
    /// For `subject` and all that begin with it and a comma, the next time is the first.
    void forget(const std::string& subject) {
        // The dash is the character after the comma.
        told_.erase(told_.lower_bound(subject), told_.lower_bound(subject + '-'));
    }
    void forget_all() { told_.clear(); }

    std::optional<Notice> take() {
        if (waiting_.empty() && untold_ > 0) {
            tell_admins(Reply::warning(fmt::format("And {} more like that, which {} finds",
                                                   mark(std::exchange(untold_, 0)),
                                                   mark("/npc script <name> check"))));
        }
        if (waiting_.empty()) {
            return std::nullopt;
        }
        Notice notice = std::move(waiting_.front());
        waiting_.pop_front();
        return notice;
    }

private:
    std::deque<Notice> waiting_;
    std::set<std::string> told_;
    std::size_t untold_ = 0;
};

} // namespace troupe::stage
