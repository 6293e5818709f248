#pragma once

#include "commands/writing/mistakes.hpp"
#include "commands/writing/values.hpp"

namespace troupe::commands {

/// A day, in milliseconds.
/// What an option gives back of a record: nothing if it has the default.
using Written = std::optional<Value>;

constexpr double longest_wait = 24 * 3600e3;

/// A setter's answer. On a line that takes effect up to its bad word, one that objects must have
/// changed nothing.
using Verdict = std::optional<Objection>;

/// One option, declared once. `Draft` has the `record` that is being made, and what else the
/// options of one line tell each other.
template <class Draft>
struct Option {
    using Record = decltype(Draft::record);

    OptionSyntax syntax;
    Verdict (*set)(Draft&, const Value&, const Call&);
    /// What gives the record's value, or nothing for the default. Null if it is never written.
    std::optional<Value> (*get)(const Record&) = nullptr;
    /// Returns the record to being without it. Null if it cannot be.
    void (*drop)(Record&) = nullptr;
};

/// For options that tell each other nothing.
template <class Record>
struct DraftOf {
    Record record;
    Reply notes;
};

template <class Draft>
using Options = std::vector<Option<Draft>>;

template <class Draft>
Options<Draft> joined(Options<Draft> first, const Options<Draft>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// The option `no`, which drops any of `All()` that can be dropped.
template <class Draft, const Options<Draft>& (*All)()>
Option<Draft> dropping_option() {
    ValueSyntax droppable{.kind = Kind::keyword};
    for (const Option<Draft>& option : All()) {
        if (option.drop != nullptr) {
            droppable.keywords.push_back(option.syntax.name);
        }
    }
    return {{"no", std::move(droppable), "Drop that option"},
            [](Draft& draft, const Value& value, const Call&) -> Verdict {
                for (const Option<Draft>& option : All()) {
                    if (option.syntax.name == std::get<Keyword>(value).word) {
                        option.drop(draft.record);
                    }
                }
                return {};
            }};
}

template <class Draft>
std::vector<OptionSyntax> syntax_of(const Options<Draft>& options) {
    std::vector<OptionSyntax> syntax;
    std::ranges::transform(options, std::back_inserter(syntax), &Option<Draft>::syntax);
    return syntax;
}

template <class Draft>
bool names_option(const Options<Draft>& options, const Call& call, std::string_view name) {
    return std::ranges::any_of(call.parsed.options, [&](const AcceptedOption& option) {
        return options[option.index].syntax.name == name;
    });
}

/// Sets the call's options from left to right, and objects to the first bad word.
template <class Draft>
Verdict apply_options(const Options<Draft>& options, Draft& draft, const Call& call) {
    for (const auto& [index, value] : call.parsed.options) {
        if (Verdict objection = options[index].set(draft, value, call)) {
            return objection;
        }
    }
    return call.parsed.error ? Verdict{objection_to(*call.parsed.error)} : std::nullopt;
}

template <class Draft>
WrittenOptions options_of(const Options<Draft>& options,
                          const typename Option<Draft>::Record& record) {
    WrittenOptions written;
    for (const Option<Draft>& option : options) {
        if (auto value = option.get != nullptr ? option.get(record) : std::nullopt) {
            written.push_back({&option.syntax, std::move(*value)});
        }
    }
    return written;
}

inline bool is_on(const Value& value) {
    return value == Value{Keyword{"on"}};
}

inline bool is_keyword(const Value& value) {
    return std::holds_alternative<Keyword>(value);
}

/// For an option that takes a text or `none`.
inline std::string text_or_empty(const Value& value) {
    return is_keyword(value) ? std::string{} : std::get<std::string>(value);
}

inline std::optional<Value> unless_empty(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional<Value>{text};
}

/// 0 for `none`.
inline std::uint32_t whole_of(const Value& value) {
    return is_keyword(value) ? 0 : static_cast<std::uint32_t>(std::get<std::int64_t>(value));
}

template <class Id>
std::optional<Value> number_of(std::optional<Id> id) {
    return id ? std::optional<Value>{std::int64_t{routes::number(*id)}} : std::nullopt;
}

inline std::optional<Value> flag_if(bool set) {
    return set ? std::optional<Value>{std::in_place} : std::nullopt;
}

} // namespace troupe::commands
