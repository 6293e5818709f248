#pragma once

#include "commands/command.hpp"
#include "commands/reply/mistakes.hpp"
#include "commands/reply/values.hpp"
#include "stage/action/naming.hpp"

namespace troupe::commands {

/// What an option gives back of a record: nothing if it has the default.
using Written = std::optional<Value>;

/// A record that the options of one line are making.
template <class Record>
struct Draft {
    Record record;
    Reply notes;
    std::vector<std::string_view> given; ///< The options that have been taken so far.
    /// What its position was taken from, if the line gave a name or `there` for it.
    std::optional<stage::Whereabouts> where;

    [[nodiscard]] bool gave(std::string_view option) const {
        return std::ranges::count(given, option) > 0;
    }
};

/// Objects to a value that is no keyword.
using Check = std::function<Verdict(const Call&, const Value&)>;

/// One option, declared once. Most are a `Field`.
template <class Record>
struct Option {
    /// On a line that takes effect up to its bad word, one that objects must have changed nothing.
    using Setter = std::function<Verdict(Draft<Record>&, const Value&, const Call&)>;

    OptionSyntax syntax;
    Setter set;
    /// Empty if it is never written. A text that may repeat gives `Words`.
    std::function<Written(const Record&)> get;
    /// Returns the record to being without it. Empty if it cannot be.
    std::function<void(Record&)> drop;
    Check check;
};

template <class Record>
using Options = std::vector<Option<Record>>;

template <class Item>
std::vector<Item> joined(std::initializer_list<std::vector<Item>> lists) {
    std::vector<Item> all;
    for (const std::vector<Item>& list : lists) {
        all.insert(all.end(), list.begin(), list.end());
    }
    return all;
}

/// Adds the option `no`, which drops any of the others that can be dropped.
template <class Record>
Options<Record> with_no(Options<Record> options) {
    ValueSyntax droppable{.kind = Takes::keyword};
    for (const Option<Record>& option : options) {
        if (option.drop) {
            droppable.keywords.push_back(option.syntax.name);
        }
    }
    const auto drop = [options](Draft<Record>& draft, const Value& value, const Call&) {
        const auto name_of = [](const Option<Record>& option) { return option.syntax.name; };
        std::ranges::find(options, std::get<Keyword>(value).word, name_of)->drop(draft.record);
        return Verdict{};
    };
    options.push_back({{"no", std::move(droppable), "Drop that option"}, drop});
    return options;
}

template <class Record>
std::vector<OptionSyntax> syntax_of(const Options<Record>& options) {
    std::vector<OptionSyntax> syntax;
    std::ranges::transform(options, std::back_inserter(syntax), &Option<Record>::syntax);
    return syntax;
}

/// Whether the call has that one of its command's `options`, however far to the right.
template <class Record>
bool has_option(const Call& call, const Options<Record>& options, std::string_view name) {
    return std::ranges::any_of(call.parsed.options, [&](const AcceptedOption& given) {
        return options[given.index].syntax.name == name;
    });
}

inline bool is_keyword(const Value& value) {
    return std::holds_alternative<Keyword>(value);
}

inline bool is_word(const Value& value, std::string_view keyword) {
    return value == Value{Keyword{keyword}};
}

/// A file may name what this host lacks, and gets a warning in `notes` for it.
inline Verdict unless_excused(Verdict objection, const Call& call, Reply& notes) {
    if (objection && objection->host_lacks && call.in_file()) {
        notes.append(
            Reply::warning(sentences(objection->fault, "The scene keeps it all the same")));
        return std::nullopt;
    }
    return objection;
}

/// Sets the call's options from left to right, and objects to the first bad word.
template <class Record>
Verdict apply_options(const Options<Record>& options, Draft<Record>& draft, const Call& call) {
    for (const auto& [index, value] : call.parsed.options) {
        const Option<Record>& option = options[index];
        Verdict objection;
        if (option.check && !is_keyword(value)) {
            objection = unless_excused(option.check(call, value), call, draft.notes);
        }
        objection = objection ? objection : option.set(draft, value, call);
        if (objection) {
            return objection;
        }
        draft.given.push_back(option.syntax.name);
    }
    return call.parsed.error ? Verdict{objection_to(*call.parsed.error)} : std::nullopt;
}

template <class Record>
WrittenOptions options_of(const Options<Record>& options, const Record& record) {
    WrittenOptions written;
    for (const Option<Record>& option : options) {
        auto value = option.get ? option.get(record) : std::nullopt;
        if (value && option.syntax.value.kind == Takes::text &&
            std::holds_alternative<Words>(*value)) {
            for (std::string& text : std::get<Words>(*value)) {
                written.push_back({&option.syntax, std::move(text)});
            }
        } else if (value) {
            written.push_back({&option.syntax, option.syntax.value.kind == Takes::flag
                                                   ? Value{}
                                                   : std::move(*value)});
        }
    }
    return written;
}

} // namespace troupe::commands
