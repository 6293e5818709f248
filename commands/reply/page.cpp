#include "commands/reply/page.hpp"

namespace troupe::commands {

Reply Page::reply() && {
    if (lines_ == 0) {
        return Reply::ok("There is nothing left to list");
    }
    if (number_ > pages()) {
        return Reply::error(fmt::format("The listing has only {}", count(pages(), "page")));
    }
    if (pages() > 1) {
        reply_.add(sentences(fmt::format("Page {} of {}", mark(number_), mark(pages())),
                             number_ < pages() ? mark("/npc more") + " shows the next" : ""));
    }
    return std::move(reply_);
}

Reply Pager::begin(routes::PlayerId reader, Listing listing, std::string if_empty) {
    Page page{1};
    listing(page);
    bookmarks_.erase(reader);
    if (page.pages() > 1) {
        bookmarks_.emplace(reader, Bookmark{std::move(listing)});
    }
    return page.lines() > 0 ? std::move(page).reply() : Reply::ok(std::move(if_empty));
}

Reply Pager::more(routes::PlayerId reader, std::optional<std::size_t> page_number) {
    const auto found = bookmarks_.find(reader);
    if (found == bookmarks_.end()) {
        return Reply::ok("Your last listing has no further page");
    }
    Bookmark& bookmark = found->second;
    const std::size_t wanted = page_number.value_or(bookmark.page + 1);
    Page page{wanted};
    bookmark.listing(page);
    bookmark.page = wanted <= page.pages() ? wanted : bookmark.page;
    return std::move(page).reply();
}

} // namespace troupe::commands
