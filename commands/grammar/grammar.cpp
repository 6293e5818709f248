#include "commands/grammar/grammar.hpp"

#include "base/text.hpp"
#include "commands/grammar/hours.hpp"
#include "commands/grammar/line_reader.hpp"
#include "stage/wording/blanks.hpp"

#include <boost/spirit/home/x3.hpp>

namespace troupe::commands {

namespace x3 = boost::spirit::x3;
using Error = ParseError::Kind;

/// Words that are never quoted, numbered in the order in which they were added.
class Keywords {
public:
    std::size_t add(std::string_view word) {
        if (const std::size_t* known = symbols_.find(std::string{word})) {
            return *known;
        }
        symbols_.add(std::string{word}, words_.size());
        words_.push_back(word);
        return words_.size() - 1;
    }

    std::optional<std::size_t> take(LineReader& reader) const {
        const std::size_t start = reader.position();
        std::size_t index = 0;
        if (x3::parse(reader.next(), reader.end(), symbols_, index) && reader.finish_word()) {
            return index;
        }
        reader.return_to(start);
        return std::nullopt;
    }

    [[nodiscard]] const x3::symbols<std::size_t>& symbols() const { return symbols_; }
    [[nodiscard]] const std::vector<std::string_view>& words() const { return words_; }

private:
    x3::symbols<std::size_t> symbols_;
    std::vector<std::string_view> words_;
};

/// Reads one argument, or the value of one option.
struct ValueReader {
    explicit ValueReader(const ValueSyntax& declared) : syntax{&declared} {
        for (const std::string_view word : declared.keywords) {
            keywords.add(word);
        }
    }

    Converted take(LineReader& reader) const {
        if (const auto index = keywords.take(reader)) {
            return Keyword{keywords.words()[*index]};
        }
        return reader.take_value(*syntax);
    }

    const ValueSyntax* syntax;
    Keywords keywords;
};

ParseError error_at(LineReader& reader, Error kind, std::span<const std::string_view> meant = {}) {
    ParseError error{.kind = kind, .position = reader.position(), .word = reader.peek_word()};
    error.suggestion = closest_word(error.word, meant).value_or("");
    return error;
}

ParseError bad_value(LineReader& reader, const ValueSyntax& wanted, Fault fault) {
    ParseError error = error_at(reader, Error::bad_value, wanted.keywords);
    error.wanted = &wanted;
    error.fault = fault;
    return error;
}

Converted take_condition(LineReader& reader, const ValueReader& text) {
    if (reader.needs_grouping()) {
        return Fault::wrong_kind;
    }
    Converted converted = text.take(reader);
    // A condition is saved as it was typed, so in a file the doubt would come at every load.
    if (const auto* condition = std::get_if<std::string>(std::get_if<Value>(&converted));
        condition != nullptr && reader.origin() == Origin::chat) {
        reader.note(doubts_about_condition(*condition));
    }
    return converted;
}

/// Only an action fills blanks in.
Doubts doubts_about_speech(const Value& value, const LineReader& reader) {
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr || reader.origin() != Origin::chat ||
        stage::with_blanks_filled(*text, [](std::string_view) { return ""; }) == *text) {
        return {};
    }
    return {{Doubt::Kind::blank, *text}};
}

/// Reads options from left to right, up to the first bad word.
class OptionsReader {
public:
    explicit OptionsReader(const CommandSyntax& command)
        : options_{&command.options}, has_tail_{!command.tail.empty()} {
        for (const OptionSyntax& option : command.options) {
            names_.add(option.name);
            values_.emplace_back(option.value);
        }
    }

    void read(LineReader& reader, Parsed& parsed) const {
        // X3 moves the reader's own iterator, so the action goes on from where the name ends.
        const auto with_its_value = [&](auto& context) {
            x3::_pass(context) =
                reader.finish_word() && take_value(reader, x3::_attr(context), parsed);
        };
        x3::parse(reader.next(), reader.end(), *names_.symbols()[with_its_value]);
        if (!parsed.error && has_tail_) {
            parsed.tail = reader.rest();
        } else if (!parsed.error && !reader.at_end()) {
            parsed.error = error_at(reader, Error::unknown_option, names_.words());
            if (!parsed.options.empty()) {
                parsed.error->option = &(*options_)[parsed.options.back().index];
            }
        }
    }

private:
    /// Whether the next word is the last before another option, or before the end.
    bool is_one_word(LineReader& reader) const {
        const std::size_t start = reader.position();
        reader.take_word();
        const bool ends = reader.at_end() || names_.take(reader);
        reader.return_to(start);
        return ends;
    }

    Converted take_converted_value(LineReader& reader, std::size_t index) const {
        const OptionSyntax& option = (*options_)[index];
        if (option.is_grouped && reader.needs_grouping()) {
            return Fault::wrong_kind;
        }
        if (option.takes_condition) {
            return take_condition(reader, values_[index]);
        }
        // After `at`, a number that stands alone is an NPC's.
        if (option.value.kind == Takes::position && is_one_word(reader)) {
            return reader.take_value({Takes::where});
        }
        return values_[index].take(reader);
    }

    bool take_value(LineReader& reader, std::size_t index, Parsed& parsed) const {
        const OptionSyntax& option = (*options_)[index];
        const bool missing = reader.at_end();
        const bool is_bare_speech =
            option.takes_speech && reader.rest().starts_with(reader.peek_word());
        Converted converted = take_converted_value(reader, index);
        if (auto* value = std::get_if<Value>(&converted)) {
            reader.note(option.is_spoken ? doubts_about_speech(*value, reader) : Doubts{});
            parsed.options.push_back({index, std::move(*value)});
            if (is_bare_speech && lower_case(reader.peek_word()) == "there") {
                parsed.error = error_at(reader, Error::unknown_option);
                parsed.error->option = &option;
            }
            return !parsed.error;
        }
        parsed.error = bad_value(reader, option.value, std::get<Fault>(converted));
        parsed.error->kind = missing ? Error::missing_value : Error::bad_value;
        parsed.error->option = &option;
        return false;
    }

    const std::vector<OptionSyntax>* options_;
    bool has_tail_;
    Keywords names_;
    std::vector<ValueReader> values_;
};

/// A place in the tree of all patterns.
struct Grammar::Node {
    struct Argument {
        ValueReader reader;
        std::unique_ptr<Node> next;
    };

    Node& add(const Part& part);
    /// Takes one fixed word and returns what follows it, or else null.
    const Node* take_word(LineReader& reader) const;
    /// Takes one word or argument and returns what follows it, or else sets `parsed.error`.
    const Node* step(LineReader& reader, Parsed& parsed) const;
    ParseError no_way_on(LineReader& reader) const;

    Keywords words;
    std::vector<std::unique_ptr<Node>> after_word;
    std::vector<Argument> arguments;
    std::vector<std::size_t> commands_below;
    std::optional<std::size_t> command; ///< The one that ends here.
    std::optional<OptionsReader> options;
};

Grammar::Node& Grammar::Node::add(const Part& part) {
    if (!part.word.empty()) {
        const std::size_t index = words.add(part.word);
        if (index == after_word.size()) {
            after_word.push_back(std::make_unique<Node>());
        }
        return *after_word[index];
    }
    for (const Argument& argument : arguments) {
        if (*argument.reader.syntax == part.argument) {
            return *argument.next;
        }
    }
    arguments.push_back({ValueReader{part.argument}, std::make_unique<Node>()});
    return *arguments.back().next;
}

const Grammar::Node* Grammar::Node::take_word(LineReader& reader) const {
    const auto index = words.take(reader);
    return index ? after_word[*index].get() : nullptr;
}

const Grammar::Node* Grammar::Node::step(LineReader& reader, Parsed& parsed) const {
    if (const Node* next = take_word(reader)) {
        return next;
    }
    const bool only_way = arguments.size() == 1 && after_word.empty();
    for (const Argument& argument : arguments) {
        Converted converted = argument.reader.take(reader);
        if (auto* value = std::get_if<Value>(&converted)) {
            parsed.arguments.push_back(std::move(*value));
            return argument.next.get();
        }
        const Fault fault = std::get<Fault>(converted);
        if (only_way || fault != Fault::wrong_kind) {
            parsed.error = bad_value(reader, *argument.reader.syntax, fault);
            return nullptr;
        }
    }
    parsed.error = no_way_on(reader);
    return nullptr;
}

ParseError Grammar::Node::no_way_on(LineReader& reader) const {
    std::vector<std::string_view> meant = words.words();
    for (const Argument& argument : arguments) {
        const auto& keywords = argument.reader.syntax->keywords;
        meant.insert(meant.end(), keywords.begin(), keywords.end());
    }
    const bool is_end = after_word.empty() && arguments.empty();
    return error_at(reader, is_end ? Error::extra_word : Error::unknown_word, meant);
}

Grammar::Grammar(std::vector<CommandSyntax> commands)
    : commands_{std::move(commands)}, root_{std::make_unique<Node>()} {
    for (std::size_t index = 0; index < commands_.size(); ++index) {
        Node* node = root_.get();
        for (const Part& part : commands_[index].pattern) {
            if (part.optional) {
                node->command = index;
            }
            node = &node->add(part);
            node->commands_below.push_back(index);
        }
        node->command = index;
        if (!commands_[index].options.empty()) {
            node->options.emplace(commands_[index]);
        }
    }
}

Grammar::~Grammar() = default;

Parsed Grammar::parse(std::string_view line, Origin origin, bool always_groups) const {
    const auto read_with = [&](SingleQuotes single_quotes) {
        LineReader reader{line, origin, single_quotes};
        Parsed parsed = read(reader);
        parsed.doubts = std::move(reader.doubts());
        return parsed;
    };
    Parsed plain = read_with(always_groups ? SingleQuotes::group : SingleQuotes::are_text);
    // A tail takes whatever is left over, and so hides that words were taken apart.
    const bool is_torn =
        !plain.tail.empty() &&
        std::ranges::count(plain.doubts, Doubt::Kind::single_quotes, &Doubt::kind) > 0;
    if ((!plain.error && !is_torn) || line.find('\'') == std::string_view::npos) {
        return plain;
    }
    Parsed grouped = read_with(SingleQuotes::group);
    const bool gets_further =
        !grouped.error || !plain.error || grouped.error->position >= plain.error->position;
    return gets_further ? std::move(grouped) : std::move(plain);
}

Parsed Grammar::read(LineReader& reader) const {
    Parsed parsed;
    const Node* node = root_.get();
    while (!reader.at_end()) {
        const Node* next = node->options ? node->take_word(reader) : node->step(reader, parsed);
        if (next == nullptr && node->options) {
            break;
        }
        if (next == nullptr) {
            parsed.error->kind = node == root_.get() ? Error::unknown_command : parsed.error->kind;
            return parsed;
        }
        node = next;
        parsed.candidates = node->commands_below;
    }
    parsed.command = node->command;
    if (node->options) {
        node->options->read(reader, parsed);
    } else if (!node->command) {
        parsed.error = error_at(reader, Error::missing_argument);
    }
    return parsed;
}

} // namespace troupe::commands
