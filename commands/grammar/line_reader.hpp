#pragma once

#include "commands/grammar/conversion.hpp"

namespace troupe::commands {

/// Whether single quotes are letters like any other, or group words as double ones do.
enum class SingleQuotes : std::uint8_t { are_text, group };

/// A place in one line, from which words and values are read. It always rests at the start of a
/// word or at the end of the line.
class LineReader {
public:
    /// `line` must outlive the reader.
    LineReader(std::string_view line, Origin origin,
               SingleQuotes single_quotes = SingleQuotes::are_text);
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;

    [[nodiscard]] Origin origin() const { return origin_; }
    [[nodiscard]] SingleQuotes single_quotes() const { return single_quotes_; }
    /// Whether words in single quotes come next, which this reader would take apart. A value that
    /// never begins with a quote fails then, so that the line is read again.
    [[nodiscard]] bool needs_grouping() const;
    [[nodiscard]] bool at_end() const { return next_ == end(); }
    [[nodiscard]] std::size_t position() const { return offset_of(next_); }
    void return_to(std::size_t position) { next_ = lowered_.data() + position; }

    /// Takes the next word or quoted text, without its quotes.
    std::string take_word();
    std::string peek_word();
    /// Takes the next word if it is `keyword`, in any case and not quoted.
    bool take_keyword(std::string_view keyword);
    /// The rest of the line, as it was typed.
    [[nodiscard]] std::string_view rest() const { return as_typed(next_, end()); }

    /// Takes a value that is not a keyword. After a fault, it rests at the word that has it.
    Converted take_value(const ValueSyntax& syntax);

    /// Those about the values that were taken.
    [[nodiscard]] Doubts& doubts() { return doubts_; }
    void note(Doubts doubts);

    // For X3 parsers. They run on a lower-case copy of the line, since X3's own case folding
    // depends on the locale and asserts on bytes beyond ASCII.
    [[nodiscard]] const char*& next() { return next_; }
    [[nodiscard]] const char* end() const { return lowered_.data() + lowered_.size(); }
    [[nodiscard]] std::string_view as_typed(const char* first, const char* last) const;
    /// Goes on to the next word, if a word ends here.
    bool finish_word();

private:
    [[nodiscard]] std::size_t offset_of(const char* place) const {
        return static_cast<std::size_t>(place - lowered_.data());
    }

    std::string_view line_;
    std::string lowered_;
    Origin origin_;
    SingleQuotes single_quotes_;
    const char* next_;
    Doubts doubts_;
};

/// All of `text` as a value that is not a keyword, if it is one.
std::optional<Value> read_whole_word(std::string_view text, const ValueSyntax& syntax);

} // namespace troupe::commands
