#include "tests/fuzz/stages.hpp"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>

namespace troupe::stress {

std::vector<std::string> lines_of(const std::string& input) {
    std::vector<std::string> lines;
    return boost::split(lines, input, boost::is_any_of("\n"));
}

StrictHost& empty_stage() {
    static StrictHost host;
    host.plugin.end_map(host.instance);
    for (const auto& entry : std::filesystem::directory_iterator{host.folder}) {
        std::filesystem::remove_all(entry);
    }
    host.plugin.begin_map(host.instance, "stress", host.time);
    return host;
}

StrictHost& small_stage() {
    StrictHost& host = empty_stage();
    for (const char* command : {"route 1 1 at 0 0 0", "route 1 2 at 99 0 0", "place inn",
                                "spawn key guard name Guard route 1"}) {
        host.direct(command);
    }
    return host;
}

} // namespace troupe::stress
