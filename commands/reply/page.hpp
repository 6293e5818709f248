#pragma once

#include "routes/ids.hpp"
#include "stage/wording/reply.hpp"

#include <functional>
#include <map>

namespace troupe::commands {

/// One page of a listing. Lines of other pages are only counted, so that a long one costs little.
class Page {
public:
    static constexpr std::size_t most_lines = 200;

    /// The first is 1.
    explicit Page(std::size_t number) : number_{number} {}

    void add(const auto& make_line) {
        if (lines_++ / most_lines + 1 == number_) {
            reply_.add(make_line());
        }
    }

    /// Adds a reply's lines. They stay on one page, and count as ten, however many they are.
    void add_section(const auto& make_reply) {
        if (lines_ / most_lines + 1 == number_) {
            reply_.append(make_reply());
        }
        lines_ += 10;
    }

    /// Of the whole listing so far.
    [[nodiscard]] std::size_t lines() const { return lines_; }
    [[nodiscard]] std::size_t pages() const { return (lines_ + most_lines - 1) / most_lines; }
    /// Its lines, and how to get the others.
    [[nodiscard]] Reply reply() &&;

private:
    std::size_t number_;
    std::size_t lines_ = 0;
    Reply reply_;
};

/// Adds all its lines, as things are now. It may be kept until the map ends.
using Listing = std::function<void(Page&)>;

/// Where each admin is in a long listing.
class Pager {
public:
    /// Its first page.
    Reply begin(routes::PlayerId reader, Listing listing, std::string if_empty);
    /// That page of the reader's last listing, or else the next.
    Reply more(routes::PlayerId reader, std::optional<std::size_t> page_number);

private:
    struct Bookmark {
        Listing listing;
        std::size_t page = 1;
    };

    std::map<routes::PlayerId, Bookmark> bookmarks_;
};

} // namespace troupe::commands
