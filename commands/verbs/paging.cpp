#include "commands/verbs/verbs.hpp"

namespace troupe::commands {
namespace {

Outcome more(const Call& call) {
    const auto found = call.stage.bookmarks().find(call.caller.id);
    if (found == call.stage.bookmarks().end()) {
        return Reply::ok("Your last listing has no further page");
    }
    Bookmark& bookmark = found->second;
    const std::size_t number =
        call.parsed.arguments.empty() ? bookmark.page + 1 : static_cast<std::size_t>(call.whole(0));
    Page page{number};
    bookmark.listing(page);
    bookmark.page = number <= page.pages() ? number : bookmark.page;
    return std::move(page).reply();
}

} // namespace

Reply first_page(const Call& call, Listing listing, std::string if_empty) {
    Page page{1};
    listing(page);
    call.stage.bookmarks().erase(call.caller.id);
    if (page.pages() > 1) {
        call.stage.bookmarks().emplace(call.caller.id, Bookmark{std::move(listing)});
    }
    return page.lines() > 0 ? std::move(page).reply() : Reply::ok(std::move(if_empty));
}

Commands paging_commands() {
    const ValueSyntax page{.kind = Kind::whole, .label = "<page>", .least = 1, .most = 1e6};
    return {{.syntax = {{"more", optionally(page)}},
             .help = "Show the next page of your last listing, or that page",
             .example = "more",
             .run = more}};
}

} // namespace troupe::commands
