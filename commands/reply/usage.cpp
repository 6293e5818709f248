#include "commands/reply/usage.hpp"

#include <fmt/format.h>

#include <fmt/ranges.h>

namespace troupe::commands {
namespace {

std::string usage_of(const ValueSyntax& value) {
    std::vector<std::string_view> ways = value.keywords;
    if (!value.label.empty()) {
        ways.insert(ways.begin(), value.label);
    }
    return fmt::format("{}", fmt::join(ways, "|"));
}

} // namespace

std::string usage_of(const CommandSyntax& syntax, std::string_view prefix) {
    std::vector<std::string> parts;
    for (const Part& part : syntax.pattern) {
        const std::string text =
            part.word.empty() ? usage_of(part.argument) : std::string{part.word};
        if (!text.empty()) {
            parts.push_back(part.optional && part.argument.kind != Takes::words
                                ? fmt::format("[{}]", text)
                                : text);
        }
    }
    return fmt::format("{}{}{}{}{}", prefix, fmt::join(parts, " "),
                       syntax.options.empty() ? "" : " [options]", syntax.tail.empty() ? "" : " ",
                       syntax.tail);
}

std::string usage_of(const OptionSyntax& option) {
    return option.value.kind == Takes::flag
               ? std::string{option.name}
               : fmt::format("{} {}", option.name, usage_of(option.value));
}

} // namespace troupe::commands
