#include "commands/writing/page.hpp"

namespace troupe::commands {

Reply Page::reply() && {
    if (number_ > std::max<std::size_t>(pages(), 1)) {
        return Reply::error(fmt::format("The listing has only {}", count(pages(), "page")));
    }
    if (pages() > 1) {
        reply_.add(sentences(fmt::format("Page {} of {}", mark(number_), mark(pages())),
                             number_ < pages() ? mark("/npc more") + " shows the next" : ""));
    }
    return std::move(reply_);
}

} // namespace troupe::commands
