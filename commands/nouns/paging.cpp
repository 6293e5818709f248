#include "commands/nouns/nouns.hpp"

namespace troupe::commands {
namespace {

Outcome more(const Call& call) {
    const bool next = call.parsed.arguments.empty();
    return call.pager.more(call.caller.id,
                           next ? std::nullopt
                                : std::optional{static_cast<std::size_t>(call.whole(0))});
}

} // namespace

Commands paging_commands() {
    const ValueSyntax page{.kind = Takes::whole, .label = "<page>", .least = 1, .most = 1e6};
    return {{.syntax = {{"more", optionally(page)}},
             .help = "Show the next page of your last listing, or that page",
             .example = "more",
             .run = more}};
}

} // namespace troupe::commands
