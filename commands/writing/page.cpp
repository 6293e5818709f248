#include "commands/writing/page.hpp"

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

} // namespace troupe::commands
