#pragma once

#include "stage/wording/reply.hpp"

#include <troupe/troupe.h>

#include <memory>

namespace spdlog {
class logger;
}

namespace troupe::plugin {

/// One instance's log, which goes to the host. It is in no registry, so the library can unload.
class Log {
public:
    explicit Log(const troupe_host& host);
    ~Log();

    /// Writes each line without its colours and control characters, at the level of its kind.
    void write(const Reply& lines) const;

private:
    std::unique_ptr<spdlog::logger> logger_;
};

} // namespace troupe::plugin
