#include "commands/reply/values.hpp"

#include "base/match.hpp"
#include "base/text.hpp"
#include "commands/grammar/line_reader.hpp"
#include "stage/wording/reply.hpp"

#include <fmt/ranges.h>

namespace troupe::commands {
namespace {

/// The shortest digits that read back as the same double. Adding zero turns -0 into 0.
std::string digits(double number) {
    return fmt::format("{}", number + 0.0);
}

/// `bare` is what the word must read as to need no quotes.
std::string quoted_unless(const std::string& word, Takes kind, const Value& bare, Quoting quoted) {
    const bool begins_comment = word.starts_with('#') || word.starts_with("//");
    if (!begins_comment && word.find('"') != 0 && read_whole_word(word, {kind}) == bare) {
        return word;
    }
    const std::string text = quoted(word);
    return text == word ? '"' + word + '"' : text;
}

std::string write(const WrittenOptions& options, std::string (*word)(std::string_view),
                  Quoting text) {
    std::vector<std::string> written;
    for (const auto& [syntax, value] : options) {
        written.emplace_back(syntax->name);
        if (syntax->value.kind == Takes::text) {
            written.push_back(text(words_of(value)));
        } else if (syntax->value.kind != Takes::flag) {
            written.push_back(word(words_of(value)));
        }
    }
    return fmt::format("{}", fmt::join(written, " "));
}

/// A game may show double quotes as single ones, which around one word would be typed back as text.
std::string_view quote_for_chat(std::string_view text) {
    const bool reads_back = read_whole_word(text, {Takes::text}) == Value{std::string{text}};
    if (reads_back && lower_case(text) != "none") {
        return "";
    }
    return text.find('"') == std::string_view::npos ? "\"" : "'";
}

} // namespace

std::string words_of(const Value& value) {
    return match(
        value, [](std::monostate) { return std::string{}; },
        [](Keyword keyword) { return std::string{keyword.word}; },
        [](std::int64_t whole) { return fmt::to_string(whole); },
        [](double number) { return digits(number); },
        [](TimeRange time) {
            return time.least == time.most
                       ? fmt::to_string(time.least.count())
                       : fmt::format("{}-{}", time.least.count(), time.most.count());
        },
        [](Vector at) { return fmt::format("{} {} {}", digits(at.x), digits(at.y), digits(at.z)); },
        [](const Placement& at) {
            return fmt::format("{} yaw {}", words_of(at.position), digits(at.yaw));
        },
        [](const std::string& text) { return text; },
        [](const Words& words) { return fmt::format("{}", fmt::join(words, " ")); });
}

std::string words_of(const Value& value, Takes kind, Quoting quoted) {
    if (const auto* words = std::get_if<Words>(&value); words != nullptr && kind == Takes::who) {
        Words each;
        for (const std::string& word : *words) {
            each.push_back(quoted_unless(word, kind, Words{word}, quoted));
        }
        return fmt::to_string(fmt::join(each, ","));
    }
    if (const auto* word = std::get_if<std::string>(&value);
        word != nullptr &&
        (kind == Takes::player || kind == Takes::where || kind == Takes::variable)) {
        return quoted_unless(*word, kind, value, quoted);
    }
    if (kind == Takes::where &&
        (std::holds_alternative<Vector>(value) || std::holds_alternative<Placement>(value))) {
        return "at " + words_of(value);
    }
    if (kind == Takes::pace && std::holds_alternative<double>(value)) {
        return "speed " + words_of(value);
    }
    return kind == Takes::text || kind == Takes::rest ? quoted(words_of(value)) : words_of(value);
}

std::string quoted_for_chat(std::string_view text) {
    return fmt::format("{0}{1}{0}", quote_for_chat(text), text);
}

std::string quoted_inside_quotes(std::string_view text) {
    return fmt::format("'{}'", text);
}

std::string quoted_for_file(std::string_view text) {
    std::string quoted{'"'};
    for (const char character : text) {
        if (character == '"' || character == '\\') {
            quoted.push_back('\\');
        }
        quoted.push_back(character);
    }
    return quoted + '"';
}

std::string write_for_file(const WrittenOptions& options) {
    return write(
        options, [](std::string_view word) { return std::string{word}; }, quoted_for_file);
}

std::string write_for_reply(const WrittenOptions& options) {
    return write(options, mark, [](std::string_view text) {
        return fmt::format("{0}{1}{0}", quote_for_chat(text), mark(text));
    });
}

} // namespace troupe::commands
