#include "commands/grammar/line_reader.hpp"

#include "base/text.hpp"
#include "commands/grammar/line_rules.hpp"
#include "commands/grammar/single_quotes.hpp"

namespace troupe::commands {

LineReader::LineReader(std::string_view line, Origin origin, SingleQuotes single_quotes)
    : line_{line}, lowered_{lower_case(line)}, origin_{origin}, single_quotes_{single_quotes},
      next_{lowered_.data()} {
    take(*this, x3::eps);
}

std::string_view LineReader::as_typed(const char* first, const char* last) const {
    return line_.substr(offset_of(first), static_cast<std::size_t>(last - first));
}

void LineReader::note(Doubts doubts) {
    std::ranges::move(doubts, std::back_inserter(doubts_));
}

bool LineReader::needs_grouping() const {
    return single_quotes_ == SingleQuotes::are_text && !single_quoted_start(rest()).empty();
}

bool LineReader::finish_word() {
    return take(*this, rules::word_end).has_value();
}

std::string LineReader::take_word() {
    const auto recognised = take(*this, rules::text);
    return recognised ? recognised->word() : std::string{};
}

std::string LineReader::peek_word() {
    const std::size_t start = position();
    std::string word = take_word();
    return_to(start);
    return word;
}

bool LineReader::take_keyword(std::string_view keyword) {
    return take(*this, x3::lit(std::string{keyword}) >> rules::word_end).has_value();
}

} // namespace troupe::commands
